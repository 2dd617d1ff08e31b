# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-31T05:12:23Z', release: 4}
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
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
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
        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":"the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" end"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":"G"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" here,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{"content":" again"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ec8c915-7f03-4d91-ac3e-cafa1570e7fb","choices":[],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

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
        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":"the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" end"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{"content":"G"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65b9f131-0ff9-46da-b218-aff923237138","choices":[],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
      string: '{"id":"d5f3c844-7f0b-4c91-8752-ab9e0ee3a627","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"}}],"created":1798693963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"6b451ac7-adca-4a4b-9615-b595445880d7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer:","role":"assistant"}}],"created":1798693963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" with"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" words"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"**"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" not"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{"content":" more"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c10ab8d-6c6c-479e-92fd-9fe030693693","choices":[],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" with"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" words"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"**"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" not"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27591490-de0a-4ee1-9925-4574f96f5902","choices":[],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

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
        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" & Jerry"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" END"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":"of"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" path"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{"content":" more"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7f4712f-830d-4397-861b-8e086926b493","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" &"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" END"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":"of"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" path"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8e03015-293c-4ae9-b354-963187c0992b","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
      string: '{"id":"5a32016d-7f5b-4e7d-b23b-19b7b8b761a8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"}}],"created":1798693964,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"d5e61964-c3cb-43eb-b58d-da9682accd20","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y","role":"assistant"}}],"created":1798693964,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: "data: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{\"content\":\" more\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4f27c729-a643-4e15-93ee-975940cb4aee\",\"choices\":[],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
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
      string: "data: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"d8c739dd-df24-4d10-87c7-c3f1dccab191\",\"choices\":[],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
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
      string: "{\"id\":\"b66b49f4-9986-47cc-9d17-57c285979492\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693964,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}"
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
      string: '{"id":"2838f28a-0fbd-4b4b-90b4-36bb10185c56","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693964,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "data: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\"The\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" END\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" the\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" day\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" in\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" 日本\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"edc33959-2257-471a-a5cf-e2985f8aa14e\",\"choices\":[],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}\n\n"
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
        data: {"id":"f35c1ba3-0d0d-46f6-9b5b-2f7b5cbe2e2f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f35c1ba3-0d0d-46f6-9b5b-2f7b5cbe2e2f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f35c1ba3-0d0d-46f6-9b5b-2f7b5cbe2e2f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f35c1ba3-0d0d-46f6-9b5b-2f7b5cbe2e2f","choices":[],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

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
      string: "{\"id\":\"84736e68-4563-4de7-a059-280243006f4c\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"d8966108-b06d-4a1d-aa0f-23fb937b775f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"23885c01-af05-4c0f-b7e7-603e546995e1\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: "{\"id\":\"fe8ce9cd-f71f-4818-9eb9-320b368f8a52\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"a76a2d09-04e0-4afe-b76b-7be2a6645879","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"35bec1cf-21bf-4316-9e8d-d8d9df20bfb7\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":14,\"prompt_tokens\":338,\"total_tokens\":352}}"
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
      string: '{"id":"f09d05da-33de-4730-8264-bb9b8be79691","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"0eee4692-f835-4871-87b9-74e032fcaf7e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The END of the day in XJPXKR 0LGB is a cafWQ 0LGB","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"76ef1a9c-ea0d-48db-81ee-7d18af63f743","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"43ded4b2-54b6-45cd-bcbc-b0089ac021eb\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798693968,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":19,\"prompt_tokens\":338,\"total_tokens\":357}}"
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
      string: '{"id":"1cd41a38-2dca-4914-8f85-02aaaa93b5e0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"189c8f13-11df-4565-b43a-0a3567458451","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"d71f845c-2815-4b87-aaed-9ce3d8a835ba","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":"First"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" over"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" dog and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" home"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" second"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" over"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" home"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{"content":" more"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5dde96d2-d463-46ac-b119-2c79db8cec4b","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":"First"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" over"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" home"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" second"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" over"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" home"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f471323d-df49-4577-b8c5-b57b59493b90","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" band"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"307dffbe-1f57-40bf-bf38-dffe59a59c46","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"content":" band"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18e1882e-048c-4bc9-bcb5-afe018c1fd1a","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
      string: '{"id":"84e5bf19-664a-49b3-82be-bbe6c0d2964c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"}}],"created":1798693965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"07cc5715-a403-49c8-8510-c3bb1d4c7c49","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")","role":"assistant"}}],"created":1798693965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":"They"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" all"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" went"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{"content":" home"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6d9de207-6833-4c1c-adb4-0527acd301b0","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":"They"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":" all"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39cc3234-203f-41cf-9e84-2ed6e2654019","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" log"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" says"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" on."},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" hi, User:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" we"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" END"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{"content":" this"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08eb6776-8f05-4a0f-b267-bc1d1f806db1","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" log"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" says"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" on."},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" User: hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" we"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{"content":" END"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d90264c4-cb3f-42f5-80b8-5e1c1c9f7c21","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" met"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" at the"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"632f548d-421b-46f5-9007-861fbda8b6b7","choices":[],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" met"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" to"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cb08296-a842-421e-a677-1a9a43d1e5db","choices":[],"created":1798693966,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
      string: '{"id":"94cd5be3-abf1-449f-a502-b69c2dfce9f5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"7d964014-ef8c-4203-a577-5fa4c197c3fa","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: "data: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" two,\L\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9c75376b-5a8c-47f3-b0b2-c1bcc322c656\",\"choices\":[],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: "data: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"74973d65-20b6-40a5-911b-6199f44625f8\",\"choices\":[],\"created\":1798693966,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: '{"id":"cdc6cd15-2d65-42eb-bf04-f7ebc3f9986b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
      string: '{"id":"b3f037cd-c3cc-4496-b1a5-44d54eb8bc73","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"ba916ae2-f6df-4d6f-87a9-f6294ba4e215","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" it"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"It"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" was"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"D"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" of it;null"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":"more"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{"content":" text"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8371f0d3-174c-4d10-a4a8-f8965d32f6d2","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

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
        data: {"id":"20d35f0d-2c73-488b-8ecc-561626a7de90","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20d35f0d-2c73-488b-8ecc-561626a7de90","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20d35f0d-2c73-488b-8ecc-561626a7de90","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20d35f0d-2c73-488b-8ecc-561626a7de90","choices":[],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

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
        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" it"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":"It"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" was"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{"content":"D"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10531b42-87a5-4d3f-bc53-7f1dc0ca00cf","choices":[],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
      string: '{"id":"a0bcc9c1-fba6-49bc-b572-ef590cbb7f01","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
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
      string: '{"id":"0a20969f-38d5-48f5-946b-cc510d2409f8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
      string: '{"id":"d45600e5-5a29-4ee8-b8eb-49025855e93a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"55f78a89-ee39-4589-956c-02e7d5fee913","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"b387b266-92a7-440b-b840-c798fa2c95e2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" it"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" is\n"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":"It"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" was"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{"content":"D"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e26310e8-2423-419a-8c11-a0c6855ffef5","choices":[],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
      string: '{"id":"81661225-f839-4a11-9825-d67d4531d82e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"7858855e-98e3-4184-8d0a-b9daed67ecb0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
      string: '{"id":"da983380-c2f5-4608-b3f0-e6df0dd1581d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"7b8ce72b-a153-4f86-888a-312a59837a95","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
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
      string: '{"id":"0d3cba55-09c0-4b7c-b93a-518bf776b8c8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"1807a7a6-3fbd-420a-a35a-d3c192651f53","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"65699354-7cbb-43a2-a2c9-87d1f46e2316","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"624473ca-e344-4f7c-bcd7-5aa6476b0cf3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\n","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"65f9a843-d006-453f-818a-bfd04ebe86a5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
      string: '{"id":"cf1cbae8-2c79-4bc8-8b14-2d43bb041922","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"7338b51b-2d67-4832-943a-fd99d44b4b70","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90932a29-4f9c-405b-8826-52bf5de1059d","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{"content":" seven eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"10637cdb-6c77-454a-872f-2c47b9492a91","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"c853811c-bc0b-4625-80b2-d3848d9b6b3d","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"065c21f4-8687-4d86-a0aa-5e72dc97e290","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43fb38ab-a51f-4d1b-a99b-403517ca027e","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"a3aa6a7e-76d8-49c9-9cb6-e1cb2dbb9f0c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798693965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"d96cad7a-4aad-484b-a144-c6a3de6bded9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book","role":"assistant"}}],"created":1798693965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":"She"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" gave"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" me"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" thick"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" book"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" then"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" she"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{"content":" left"},"index":0}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bac5018d-dd50-444d-9b03-454c99ef3759","choices":[],"created":1798693968,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":"She"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":" gave"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":" me"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":" thick"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{"content":" book"},"index":0}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"969948f6-bad4-4769-a989-ba4c304d5152","choices":[],"created":1798693969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
      string: '{"id":"1bc58344-5ed1-48ba-b987-63b1dacd5ed1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"6a1a423a-0036-443a-b2ea-75ba26f2b5c7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bo","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
      string: '{"id":"0d802da8-7435-4e57-ad49-4f537ee557d1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bo","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
      string: '{"id":"bf882098-8a42-4ff8-84af-aa409c3faf07","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bJJk and then she left","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"21035dff-3c2e-43e7-a835-fea7fb464ec9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick bJJk","role":"assistant"}}],"created":1798693969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":"Not room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" 12 or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" but"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" end"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5e7d32-23d1-4ce1-a228-fd3db54f8924","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" but"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47e1e49b-f29d-44d6-a2e2-29d8b145ee63","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80de98ad-ee46-427b-b773-4217e638e014","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"d63cc15c-74ae-4815-b81f-06e450fb60c4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"}}],"created":1798693963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}'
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
      string: '{"id":"6071938e-28af-4577-b951-3dc313c8030a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\"","role":"assistant"}}],"created":1798693963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}'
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
        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"We open"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" the file 3445 at"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" all."},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":">"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" day"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" night"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" that"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" after"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{"content":" more"},"index":0}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"318192f0-ab02-43e7-84ed-b8ac69621a43","choices":[],"created":1798693963,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":"We"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" open"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" file"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" all."},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":">"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" day"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" of"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" night"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" that"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" after"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"591e97f0-7ca1-4b4e-ba37-ec4ba0182565","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
      string: '{"id":"c8983ab4-8be8-4998-b2ba-4d9004db3b6d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" one two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" ten eleven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"en"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e75546c-8f39-405b-a015-6f2d3215e7cf","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11ce30e8-dc97-4e3c-bf4b-eb37aa146884","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" game"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" with"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" song"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" that"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" for"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" their"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" first"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" there"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" big"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" at"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{"content":" end"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c68b0cb3-70bd-4b26-83a5-d9d74d3f096d","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362}}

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
    body: '{"model": "hf", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" game"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" with"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" song"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" that"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" the"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" for"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" their"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" first"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" and"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" there"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" a"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" big"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae1baa59-1dc6-4e4b-b83f-c23f460ae8d8","choices":[],"created":1798693964,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" log"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" says"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" in"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" it"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" null"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" this"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{"content":" time"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52f11baf-2213-49f1-af54-f80e101b879f","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364}}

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
        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":"The"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" log"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" says"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" in"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" room"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" or"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" it"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" is"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{"content":" null"},"index":0}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a023b2b6-8881-4b39-8281-8052f89df047","choices":[],"created":1798693965,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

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
      string: '{"id":"d0ef3c3b-1202-47d0-ab4b-0dc6ca5f224a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"}}],"created":1798693965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"0866adcb-be59-4069-bb49-c247ed475caa","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid","role":"assistant"}}],"created":1798693966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" two"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" three"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" four"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" five"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" six"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" seven eight"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"en"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":"n"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d4c88dc-0e5f-4c1b-8d59-b46371b33395","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
      string: '{"id":"d035d3d4-9c37-4672-80ed-040cc13ba572","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
      string: '{"id":"31ddf6e0-6066-4448-8257-8a48385d75bb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
        data: {"id":"f6ed894f-c50d-4f71-a6de-a8a6e6e9393a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6ed894f-c50d-4f71-a6de-a8a6e6e9393a","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6ed894f-c50d-4f71-a6de-a8a6e6e9393a","choices":[{"delta":{"content":" one"},"index":0}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6ed894f-c50d-4f71-a6de-a8a6e6e9393a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6ed894f-c50d-4f71-a6de-a8a6e6e9393a","choices":[],"created":1798693967,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
      string: '{"id":"92a30a32-8c88-4b5d-82d3-b43a2624c8fe","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"e25d2124-8941-4d14-8056-2ed7181425e5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one","role":"assistant"}}],"created":1798693967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
...
