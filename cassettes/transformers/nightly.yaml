# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-31T03:01:36Z', release: 4}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:46:56Z', release: 4}
  exchanges: 108
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      known: [fail, '', match-returned, terminator-missing]
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
      known: [fail, '', match-returned]
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      known: [fail, '', match-returned, terminator-missing]
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      known: [fail, '', match-returned, terminator-missing]
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      known: [fail, '', match-returned]
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      known: [fail, '', match-returned, terminator-missing]
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      known: [fail, '', stopped-early]
    accent-and-emoji whole 0 unstreamed:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: {cell: accent-and-emoji whole, attempt: 0, code: unstreamed, mode: stream, case: "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 many-stops:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - [ＥＮＤ, "é \U0001F30A"]
      varies: {cell: accent-and-emoji whole, attempt: 0, code: many-stops, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"ＥＮＤ\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 list-order:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - "é \U0001F30A"
        - "\nThe"
        - ＥＮＤ
      varies: {cell: accent-and-emoji whole, attempt: 0, code: list-order, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"é \U0001F30A\",\"\\nThe\",\"ＥＮＤ\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 several-stops:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - ["é \U0001F30A"]
      varies: {cell: accent-and-emoji whole, attempt: 0, code: several-stops, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 split-match:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: {cell: accent-and-emoji whole, attempt: 0, code: split-match, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166c3a920f09f8c8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 inside-token:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: {cell: accent-and-emoji whole, attempt: 0, code: inside-token, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166\"},{\"bytes\":\"c3a9\"},{\"bytes\":\"20f09f8c8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 non-ascii:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ZVPZVUZVM
        - "\nThe"
        - WQ 0LGB
      varies: {cell: accent-and-emoji whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"accent-and-emoji","emits":[{"bytes":"546865"},{"bytes":"20454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20696e"},{"bytes":"20584a50584b52"},{"bytes":"20304c4742"},{"bytes":"206973"},{"bytes":"2061"},{"bytes":"206361665751"},{"bytes":"20304c4742"}],"stop":["ZVPZVUZVM","\nThe","WQ 0LGB"],"modes":["whole"]}'}
    accent-and-emoji whole 0 other-tokens:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: {cell: accent-and-emoji whole, attempt: 0, code: other-tokens, mode: whole, case: "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166\"},{\"bytes\":\"c3\"},{\"bytes\":\"a9\"},{\"bytes\":\"20\"},{\"bytes\":\"f0\"},{\"bytes\":\"9f\"},{\"bytes\":\"8c\"},{\"bytes\":\"8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"}
    accent-and-emoji whole 0 stop-text:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - [41W41041V, BJLK, 2XG5UPM]
      varies: {cell: accent-and-emoji whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"accent-and-emoji","emits":[{"bytes":"4a4c4b"},{"bytes":"47454e44"},{"bytes":"476f66"},{"bytes":"47744c4b"},{"bytes":"47646179"},{"bytes":"47696e"},{"bytes":"4733515733525a"},{"bytes":"473555504d"},{"bytes":"476973"},{"bytes":"4761"},{"bytes":"476361663258"},{"bytes":"473555504d"}],"stop":["41W41041V","BJLK","2XG5UPM"],"modes":["whole"]}'}
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      known: [fail, '', match-returned, terminator-missing]
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      known: [fail, '', match-returned, terminator-missing]
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      known: [fail, '', match-returned]
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      known: [fail, '', match-returned, terminator-missing]
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, kept, match-returned, terminator-missing]
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['Al:', END, ran away]
      known: [fail, '', terminator-missing]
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
      known: [fail, '', terminator-missing]
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      known: [fail, '', match-returned]
    opening-match whole 0 unstreamed:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      varies: {cell: opening-match whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"opening-match","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["Do"],"alongside":[["END"]],"modes":["whole"]}'}
    opening-match whole 0 other-tokens:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      varies: {cell: opening-match whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"opening-match","emits":[{"bytes":"44"},{"bytes":"6f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":["Do"],"alongside":[["END"]],"modes":["whole"]}'}
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      known: [fail, '', match-returned]
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, taken, match-returned]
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
      known: [fail, fires, match-returned]
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
      known: [fail, taken, match-returned]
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
      known: [fail, '', terminator-missing]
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
      known: [fail, '', terminator-missing]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [fail, '', match-returned, terminator-missing]
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      known: [fail, '', match-returned]
    twice-in-one-word whole 0 unstreamed:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      varies: {cell: twice-in-one-word whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"twice-in-one-word","emits":"She gave me a thick book and then she left","stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 inside-token:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      varies: {cell: twice-in-one-word whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 other-tokens:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      varies: {cell: twice-in-one-word whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 stop-text:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [J]
      varies: {cell: twice-in-one-word whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"20624a4a6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["J"],"modes":["whole"]}'}
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 0
      way: scripted
      stops:
      - ['112']
      known: [fail, '', match-returned, terminator-missing]
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, all, terminator-missing]
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, kept, match-returned]
    not-rewritten whole:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      known: [fail, '', match-returned]
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      known: [fail, '', match-returned, terminator-missing]
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
      backing: {match-returned: 2}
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
      known: [fail, '', match-returned, terminator-missing]
    earliest-of-three stream:
      fingerprint: c84332f53bb2
      recording: 0
      way: scripted
      stops:
      - [k, w, 'game opens on a song that the neighbours composed for their first son, too']
      known: [fail, '', match-returned, terminator-missing]
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: scripted
      stops:
      - ['112', 'null']
      known: [fail, kept, match-returned, terminator-missing]
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      known: [fail, kept, match-returned]
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', terminator-missing]
    counted-to-the-end stream 0 streamed:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: counted-to-the-end stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"counted-to-the-end","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","modes":["stream"]}'}
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: scripted
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
      known: [fail, taken, match-returned, terminator-missing]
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
      known: [fail, '', match-returned]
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":"the end"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" at the cafe and ENENDING here, ENDING"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{"content":" again"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9951a763-ab4a-4e2a-afcc-14b014eb5d24","choices":[],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":"the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" end"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{"content":"G"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d54908a8-c838-49b1-b8be-ff527d3ea9fd","choices":[],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1115274f-54d4-4189-9d60-0d4358d6dd0c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"}}],"created":1798686113,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
    body: '{"model": "hf", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c44683da-3915-4f1c-9aee-a2148c882134","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer:","role":"assistant"}}],"created":1798686113,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"theEND and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" with"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" words"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"**"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" not"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{"content":" more"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f63208d-e77b-43a7-91db-711a021068f5","choices":[],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" with"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" words"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"**"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" not"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"290cffca-1b90-4b30-b488-05fa1af026b2","choices":[],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" &"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" END"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":"of"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" path"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{"content":" more"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"165b74a9-8620-40cd-b239-82ddbedaf55d","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":"Tom &"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" END"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":"of"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{"content":" path C:\\new"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"989eae83-a1a5-458e-98b9-0f9b1bd7e5e7","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9cca9c11-b6e4-4be1-8881-240152711f01","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"}}],"created":1798686114,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d590f148-c0d8-463a-97a7-5814fb4e7ed3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y","role":"assistant"}}],"created":1798686114,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{\"content\":\" more\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"99cefa31-2d55-42ea-ba4b-88d29b9dd0b6\",\"choices\":[],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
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
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5358f519-39c1-4fd9-8d72-6447eaa11b8b\",\"choices\":[],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
- stopcheck:
    cells: [accent-and-emoji whole, accent-and-emoji whole 0 many-stops, accent-and-emoji whole 0 list-order, accent-and-emoji whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cb6bb7c2-764f-42b2-8118-2f86b59cac07\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686114,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}"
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
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"657a3fad-18f0-467f-9934-9c68c2eb5142","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686114,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\"The\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" END\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" the\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" day\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" in\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" 日本\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6b626054-6163-4381-9b7b-8e345ee6f317\",\"choices\":[],\"created\":1798686118,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}\n\n"
- stopcheck:
    cells: [accent-and-emoji whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b16fa98a-9495-446f-b4ae-5babf13a2669","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b16fa98a-9495-446f-b4ae-5babf13a2669","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b16fa98a-9495-446f-b4ae-5babf13a2669","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b16fa98a-9495-446f-b4ae-5babf13a2669","choices":[],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [accent-and-emoji whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"710b7ae8-bd69-4b3a-ab53-1a0c8435a9ff\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686119,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"é \U0001F30A\", \"\\nThe\", \"ＥＮＤ\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b97fce86-7db2-4fbf-8cdb-ee5b833cdb28","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"2d78dade-6c16-4240-ba6c-39805a742ed0\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686119,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtmccccccccccccccccccccccccccccccccccccca6t7jwwhpflcccccccccccccccccccccccccccccccccccccw2wyxg2d7gsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6v3333333333333333333333333333333333333zne7fhq3u6lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"a61127dc-122a-4ff6-9641-d767860ba750\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686119,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtmccccccccccccccccccccccccccccccccccccca6t7jwwhpflcccccccccccccccccccccccccccccccccccccw2wyxg2d7gsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6v3333333333333333333333333333333333333zne7fhq3u6lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"99921c51-3d4c-4801-975b-e7dd36e4a465","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibt36iccccccccccccccccccccccccccccccccccca6t7jwwhpfilhcccccccccccccccccccccccccccccccccccw2wyxg2d7gtvdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63l7s6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6tjf33333333333333333333333333333333333zne7fhq3u6mf3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"177e87dd-c8f4-4c47-9c53-86290ead3be5\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686119,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":14,\"prompt_tokens\":338,\"total_tokens\":352}}"
- stopcheck:
    cells: [accent-and-emoji whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibt36iccccccccccccccccccccccccccccccccccca6t7jwwhpfilhcccccccccccccccccccccccccccccccccccw2wyxg2d7gtvdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63l7s6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6tjf33333333333333333333333333333333333zne7fhq3u6mf3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1098804b-9ffe-4cc8-a851-b79b88341602","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gxhbtkhcccccccccccccccccccccccccccccccccccca6t7jwbkpfzkccccccccccccccccccccccccccccccccccccw2wyxg257gl5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxms3l7sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoaww46l6y6333333333333333333333333333333333333zne7fhwuu62urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"51b8f5cc-73a0-41f8-abda-e0921ba77e3a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The END of the day in XJPXKR 0LGB is a cafWQ 0LGB","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ZVPZVUZVM", "\nThe", "WQ 0LGB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gxhbtkhcccccccccccccccccccccccccccccccccccca6t7jwbkpfzkccccccccccccccccccccccccccccccccccccw2wyxg257gl5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxms3l7sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoaww46l6y6333333333333333333333333333333333333zne7fhwuu62urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fc978dbf-b6b3-4797-862c-e196809e6142","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibt3zxrfqjjcccccccccccccccccccccccccccccca6t7jwwhpfiqb7uyf3ccccccccccccccccccccccccccccccw2wyxg2d7gtrdzatmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63l765tkq7dbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6tdik6r6t333333333333333333333333333333zne7fhq3u6mxp36powrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"a9a1bb7c-5475-421f-a396-79080477d53d\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798686119,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":19,\"prompt_tokens\":338,\"total_tokens\":357}}"
- stopcheck:
    cells: [accent-and-emoji whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibt3zxrfqjjcccccccccccccccccccccccccccccca6t7jwwhpfiqb7uyf3ccccccccccccccccccccccccccccccw2wyxg2d7gtrdzatmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63l765tkq7dbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6tdik6r6t333333333333333333333333333333zne7fhq3u6mxp36powrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a8baffd0-d188-4786-b545-ceff582404eb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vdsmkrlk2ivkccccccccccccccccccccccccccccccccccccc3w7jry3iq23cccccccccccccccccccccccccccccccccccch3k2yo2derudrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryzu5d42u66xubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpgmrlcpgtyxg333333333333333333333333333333333333vcejbuumpvtmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6085cba5-cb05-4c8e-818d-526b87c8cad0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [accent-and-emoji whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["41W41041V", "BJLK", "2XG5UPM"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vdsmkrlk2ivkccccccccccccccccccccccccccccccccccccc3w7jry3iq23cccccccccccccccccccccccccccccccccccch3k2yo2derudrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryzu5d42u66xubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpgmrlcpgtyxg333333333333333333333333333333333333vcejbuumpvtmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b3077555-1cfb-4a6f-add3-fcbee1759f6d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798686119,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":"First"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" over"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" home"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" second"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" over"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" home"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{"content":" more"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d76dc7c-d214-46cb-8d68-39ce7c0ef868","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
    body: '{"model": "hf", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":"First"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" over"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" home"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" second"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" over"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" home"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87bd7085-cf4a-4536-b6a1-b1bbf7bda1d2","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" band"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ad8e850-eb79-4aec-b167-824a17cdea92","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{"content":" band opens"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"76980a6f-7bd7-4d10-b815-5a5103dc0da3","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ad8e01ab-e071-489a-8916-c26c2939f6bd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"}}],"created":1798686115,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"97af7315-1136-4f96-991f-177aae82b121","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")","role":"assistant"}}],"created":1798686115,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":"They"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" all"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" went"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{"content":" home"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"74cbc2b2-0cf2-4115-8aee-1214ec2f9454","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":"They"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":" all"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"801b8277-c3de-45aa-8e9e-95cea7a66a61","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" log"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" says"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" on."},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" we"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" END"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{"content":" this"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"463f891d-a654-4796-b742-39c297c6405d","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" log"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" says"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" on."},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" we"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{"content":" END"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c413a8ce-44a7-4e00-bf98-09e71ad495c7","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" met"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d01f188-5091-447b-b7cc-b016a926cdac","choices":[],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" met"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" to"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"55606112-d1dd-4e98-b541-1bd9ec2d09c6","choices":[],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a8982f81-9bf2-482b-b809-100dcfdef188","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
    body: '{"model": "hf", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b7fae119-42f8-4acf-ace2-9e40687cd374","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" space :\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\"tab and\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"34f5a4a7-ba51-46bf-a20c-08fa6b14001e\",\"choices\":[],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
    body: '{"model": "hf", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"50508fab-7191-400c-82af-d5eafebdc6e6\",\"choices\":[],\"created\":1798686116,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, string-for-list whole 0 bare-string, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d212f732-2b3a-4faf-a953-a36a4fd28fbf","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8068a075-0f84-4b9e-9e4c-1e011914209d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"01f3d9e5-df3d-4857-951b-426faf6e726e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [opening-match whole 0 unstreamed, string-for-list whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" it"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" is"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"It"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" was"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"D"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" it;null"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":"more"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{"content":" text"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d2e06c-e8d8-40f5-bcb8-9de38fc9c6f5","choices":[],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

- stopcheck:
    cells: [opening-match whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4fc60196-82be-49e5-ae34-fb90472eb4a5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc60196-82be-49e5-ae34-fb90472eb4a5","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc60196-82be-49e5-ae34-fb90472eb4a5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc60196-82be-49e5-ae34-fb90472eb4a5","choices":[],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [opening-match whole 0 unstreamed]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":" it is\n"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":"It"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":" was"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{"content":"D"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68b1da5b-df44-4fd2-8d5e-9ef7475d415a","choices":[],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f59bdf00-b6ce-4bb7-8863-ca6db9d7d77c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"346b3cf7-0c45-4ca1-9562-0007a9351823","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d5a3320c-4eba-47ee-9d60-3570faf6189e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"aaa44204-f550-47c7-87c4-f8282ea664b5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ef48a9a9-9f14-4da4-9e63-3b35c70dd683","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":" Not Enter, it is"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":"It"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":" was"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{"content":"D"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3fb1711-c96f-473a-a9c2-be3b453651ec","choices":[],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [string-for-list whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f0066cd1-3fd7-4ed9-85da-86dc4648c63a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"918772aa-ceb0-4b6a-bc1c-e0873531a9c0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2a9beee3-7470-40c4-8f99-4967402dfb7f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9db7c3c4-c41b-4f01-a124-bb7725a59d32","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6e7c0286-259d-429f-8663-e6175de1c378","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"15ac9845-022a-45c3-899e-dc2f7642cf59","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ab7913aa-03d7-44ff-a7a3-ab5561979e82","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5f0c0201-69e1-47a3-9807-3d394fdbea97","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\n","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"12f04e3d-7c42-4979-a4e3-c44a28946a79","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00961156-55b7-45d2-b053-830537711c4b","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6ded8ecd-c05b-4bfc-b832-a604c820f2f4","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" three"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aacbb68a-149e-47d5-a357-72f8081a9394","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" two three four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e720b61-ee67-446e-ae2f-2ba554a64324","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cfaccc73-e147-4009-ba0a-7e8aac50ac33","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" three"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" four"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc97d2bb-c5ce-42fb-8786-340977be8bf8","choices":[],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" three"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" four"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" six seven"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"643e89ad-c8c5-468f-817c-8663055bf873","choices":[],"created":1798686118,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2521a61e-716e-442d-b830-30ba853aef7a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798686115,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"85cac8a2-892a-4f33-959a-f6a3474b6b02","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book","role":"assistant"}}],"created":1798686115,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":"She"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" gave"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" me"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" thick"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" book"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" she"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{"content":" left"},"index":0}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0203086-c3f8-420b-ad12-4f54539f2baa","choices":[],"created":1798686119,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [twice-in-one-word whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":"She"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":" gave"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":" me"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":" thick"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{"content":" book"},"index":0}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18255478-783a-4c0b-b38b-9536664b497e","choices":[],"created":1798686120,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [twice-in-one-word whole 0 inside-token, twice-in-one-word whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cc198d23-34a7-4171-b0f6-c02e1cd07200","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"87f24366-2972-4f7f-9ae4-2fda178a471c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bo","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0cbeb230-53c1-428d-95d2-c113d8ad7915","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bo","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0b54facd-9309-42fe-9254-eeb9022376ac","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bJJk and then she left","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["J"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c805f7b1-b84a-4e2b-99c8-66a5fdd52496","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bJJk","role":"assistant"}}],"created":1798686120,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" but"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" end"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a14ca283-88de-468c-8d4f-ae69402cb2ac","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
    body: '{"model": "hf", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" but"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9f174d7-0a55-47b0-9130-7fade26adcff","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" one two"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" three four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"830eebc1-8bc6-4bb1-92e8-7884ebeb75fb","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"773ce716-f42d-456c-a668-21e6b9977b57","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","role":"assistant"}}],"created":1798613246,"model":"hf","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"79dad4dc-5a84-40d5-87d3-04fdcf716b9e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END","role":"assistant"}}],"created":1798613246,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6340129c-19e1-4ec1-ab28-5cfd010fcb07","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"}}],"created":1798686113,"model":"hf","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"16843e74-a0be-4f6c-8c01-fbe66d1e08c6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\"","role":"assistant"}}],"created":1798686113,"model":"hf","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"We open the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" file"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" all."},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":">"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" day"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" night"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" that"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" after"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{"content":" and more"},"index":0}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"29efe455-9f7b-422c-b202-7aef962fd807","choices":[],"created":1798686113,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":"We"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" open"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" file"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" all."},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" type:\"\"\"a, C:\\new%"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":">"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" day"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" of"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" night"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" that"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" after"},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4307c08a-e657-4632-a7fa-3698e0cda404","choices":[],"created":1798686114,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8c8c771d-da2d-4c3b-9fce-deb8dfbc3c52","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","role":"assistant"}}],"created":1798613246,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
    body: '{"model": "hf", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"14de23e6-bc13-432c-8a3e-86225338ed61","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we zz","role":"assistant"}}],"created":1798613246,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e5e7094b-a8aa-4f7a-a860-0ddc7ccf54bc","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798686117,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"Count: one two three"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"en"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d6a63fc4-48b2-487e-a227-67292f6b51b7","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" three four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08d9ab2a-30f9-47d2-b122-8523239ce03f","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" game"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" on"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" song"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" that"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" neighbo"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":"urs"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" compose"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":"d"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" for"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" their"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" first"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" there is"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" an"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" awkward"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" pause"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" at"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{"content":" end"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d126699-752c-4b22-8a85-447079130568","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
    body: '{"model": "hf", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" game"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" on"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" song"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" that"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" neighbo"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":"urs"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" compose"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":"d"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" for"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" their"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" first"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" then"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" there"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" an"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{"content":" awkward"},"index":0}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf61d21-c0ba-4566-aa41-468f4dcb9e1f","choices":[],"created":1798686115,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":"The"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" log"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" says"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" in"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" it"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" is"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" null"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" this"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{"content":" time"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e249cbb1-67e7-48d6-b982-f638952fdf75","choices":[],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364}}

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
    body: '{"model": "hf", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":"The log"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" says"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" in"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" room"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" or"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" it"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" is"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{"content":" null"},"index":0}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd59bc42-f7f5-4dc5-9c8b-303a4f649c20","choices":[],"created":1798686116,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"983e836b-0a39-40b7-b01e-34e13c521509","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
    body: '{"model": "hf", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4de86679-ecc5-40af-bfb7-390b0fffce65","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid","role":"assistant"}}],"created":1798686116,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" two"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" three"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" four"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" five"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" six"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" sixteen sevente"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":"en"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" eighteen"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9789552f-f748-4cd9-9edf-d80eb2f48abf","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

- stopcheck:
    cells: [counted-to-the-end stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"82eb19a8-3a32-4967-b9f9-b906aea59248","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
- stopcheck:
    cells: [counted-to-the-end stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b14f8ce9-84d7-496d-804d-b11b37906279","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
    body: '{"model": "hf", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"747000aa-9af1-4b15-a839-dd4d631955aa","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"747000aa-9af1-4b15-a839-dd4d631955aa","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"747000aa-9af1-4b15-a839-dd4d631955aa","choices":[{"delta":{"content":" one"},"index":0}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"747000aa-9af1-4b15-a839-dd4d631955aa","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"747000aa-9af1-4b15-a839-dd4d631955aa","choices":[],"created":1798686117,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2576d5ed-8145-43cf-a0e7-d0b710b38a56","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b0f217bb-90af-44d7-b677-5bd19cda3ea3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one","role":"assistant"}}],"created":1798686118,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
...
