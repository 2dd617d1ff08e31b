# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T10:03:54Z', release: 4}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:46:56Z', release: 4}
  exchanges: 106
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
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      backing: {match-returned: 1}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
      backing: {match-returned: 5, terminator-missing: 4}
    earliest-of-three stream:
      fingerprint: 9caa6973c5b0
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      backing: {match-returned: 2, terminator-missing: 1}
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: scripted
      stops:
      - ['112', 'null']
      - ['112', 'null']
      backing: {match-returned: 3, terminator-missing: 2}
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      backing: {match-returned: 4}
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
      - []
      backing: {terminator-missing: 3}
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
      - ["Co\0x", S2, S3, S4, ' ']
      backing: {match-returned: 6, terminator-missing: 5}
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
      backing: {match-returned: 7}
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
        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":"the"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" end"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" and ENENDIN"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":"G"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" here,"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{"content":" again"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"62e625ec-7f63-4435-ba1a-54075a77d35e","choices":[],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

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
        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":"the"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" end"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{"content":"G"},"index":0}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510d261b-b03d-424c-9279-31f648006037","choices":[],"created":1798625048,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
      string: '{"id":"c0dd1173-1350-49a6-8496-859c65ad91c9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"}}],"created":1798625048,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"25f78317-4f2a-4395-a993-0bab7a6e6f15","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer:","role":"assistant"}}],"created":1798625049,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" with"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" words"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"**"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" not"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{"content":" more"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3c57746e-b349-42a3-8cb9-87aedb9cde58","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" User: with"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" words"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":"**User:**"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" not"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e43c6bb9-4284-43fd-ade8-601d41d6c0d4","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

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
        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" &"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" the END\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":"of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" path"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{"content":" more"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b626693b-f5c2-4e31-bf83-4a84a65c00e1","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" &"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" END"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":"of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" path"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a73782c-5f50-4a02-bd0c-719bda6de86b","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
      string: '{"id":"208c683f-4004-42fa-bc9e-8472b7d7732a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"}}],"created":1798625049,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"a0c63ea0-1c77-435b-9e96-8ac8fc08be3b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y","role":"assistant"}}],"created":1798625049,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: "data: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{\"content\":\" and more\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"57848f57-e021-4d4a-9869-063e45c41785\",\"choices\":[],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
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
      string: "data: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"784989c0-0c17-4de8-889d-ae106e996d42\",\"choices\":[],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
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
      string: "{\"id\":\"32ee7940-48d9-4e5a-bb18-b68aa634d971\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625049,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}"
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
      string: '{"id":"056779b6-3c49-4142-81d5-c8b8a9c5affb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625050,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "data: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\"The\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" END\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" the\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" day\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" in\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" 日本\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"048cecab-5bf0-48b6-af3f-2fdee9f6eb4e\",\"choices\":[],\"created\":1798625054,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}\n\n"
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
        data: {"id":"20cfa3ea-762a-4c57-97d2-b62f8d37091f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625054,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20cfa3ea-762a-4c57-97d2-b62f8d37091f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625054,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20cfa3ea-762a-4c57-97d2-b62f8d37091f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625054,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20cfa3ea-762a-4c57-97d2-b62f8d37091f","choices":[],"created":1798625054,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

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
      string: "{\"id\":\"0a4c4d55-57b1-46a8-98a9-1baacec07c92\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625055,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"0a19e61a-d61f-43b3-9ddb-ebb72461774a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"402776dd-8bed-4566-b53e-501e4bcd76d8\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625055,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: "{\"id\":\"2fb86049-be84-47e9-85da-514886fc09b2\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625055,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"14413f8d-f549-4a10-ab24-887b6d229581","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"95ce797c-95be-4b72-8bbc-4284d9bb86cf\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625055,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":14,\"prompt_tokens\":338,\"total_tokens\":352}}"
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
      string: '{"id":"0b5cce08-8af7-4275-898b-816dac3e1d20","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"f9f27fc2-fc5a-48ce-854c-48ba7287fc83","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The END of the day in XJPXKR 0LGB is a cafWQ 0LGB","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"0101ca96-457b-46fb-a6fd-20393f25bc7c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"759da84c-bd3e-475b-8269-ba87d0964efd\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798625055,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":19,\"prompt_tokens\":338,\"total_tokens\":357}}"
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
      string: '{"id":"d19ee4f1-20f0-432b-9991-563c1758e92e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"a4e0bb6f-0375-444d-bb72-09176f3af828","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"b5fbca3e-a0c8-40f9-a905-234e2c70a8b4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":"First"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" over"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" home"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" second"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" quick brown"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" over"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" home"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e713ffaf-352c-42f8-bb16-27fba42720e3","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":"First"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" over the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" home"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" second"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" over"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" dog and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" home"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6de55df7-fe70-40b4-9680-9e666352e16b","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":"The band"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98a5b047-023e-421b-b45b-f467725d016b","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"content":" band"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e00d16d-5671-4120-8e3b-8d0003183dd4","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
      string: '{"id":"1467daae-43ae-4973-981d-b8b75b11f0ac","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"}}],"created":1798625050,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"662337d1-9ea9-4982-97d8-816a345813c1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")","role":"assistant"}}],"created":1798625050,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":"They"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" all"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{"content":" went home"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e5658b5-f0d9-42c9-9be6-6e7d182028c4","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":"They"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":" all"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9517a645-3691-4f12-8228-7068088219c8","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" log"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" says"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" on.\n"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{"content":" we END this"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56aaf875-b336-4599-b753-f45b36194d06","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" log"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" says"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" on."},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" we"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{"content":" END"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6cd3bb07-b75e-4af7-b962-f59893ca77de","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" met"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38980457-8326-4974-8302-4b9fd72ef89d","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" Alan and Ally"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" met"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" then"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" to"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8d910ec-958b-4067-a763-7ff4de09044f","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
      string: '{"id":"3909eb5d-0e3a-496b-bfe6-9fbf05331f79","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"b6e95659-03a6-45ff-821f-768d2ff9c6ce","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: "data: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" It opens\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\"\La\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{\"content\":\" newline\\n\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7a72f4f2-2001-4041-a815-b1f0083200a4\",\"choices\":[],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: "data: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" a space\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" ends with\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"b64893bf-9aeb-4c7b-8d10-b2f498018dff\",\"choices\":[],\"created\":1798625051,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: '{"id":"179effd2-19c1-497c-9987-4fe3942871a3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
      string: '{"id":"0197a31b-4517-43b0-8bcf-ed0031a6c164","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"2330a291-7f98-445a-b4e2-2580412397ea","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"07083570-9928-4931-a360-711e5febd473","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"5eebd69c-9071-41b1-86fb-94704a8dcf77","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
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
        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"It"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" was"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"D of"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" it;null"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" and\n"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":"more"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{"content":" text"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b032ae7-e1c5-44d4-92ce-c55a90753c69","choices":[],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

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
        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":"It"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" was"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{"content":"D"},"index":0}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c50742f-1f1a-403a-97d2-45585ba492d1","choices":[],"created":1798625055,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
      string: '{"id":"2f997f92-3ebe-44fe-97a2-6eab8574aab4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"b871e19c-6b22-4e13-b576-8316fde00371","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
      string: '{"id":"bd4ad026-af46-4f62-8ff8-f667b5872232","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"1c1a8315-0dad-4117-b58e-ca68166f3a22","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798625056,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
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
      string: '{"id":"7cf4feac-ce0e-4fca-b73b-edacca5a51bd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625056,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"ef3c1248-c05e-4756-9476-aee22f2f1391","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798625056,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"dfa1c5b5-06cf-42a6-b6eb-cf1898a1f9a6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798625056,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"db2aca36-2efc-4a29-add8-37c736aa8b1d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\n","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"e1944c44-0053-43f8-8263-1f82388bf1ed","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
      string: '{"id":"0052bdb1-7b57-4b8e-8049-9cda7fccc535","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"56a83b53-1864-4278-bd97-156e2b7e9a7c","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":"Count: one two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"393a21a0-dfe3-4ac7-940c-3648d3b730c7","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"657a4b9c-6b42-4e99-bad0-b0bb8722671b","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"fe24c028-f70c-4db7-a444-9d2df1ee240e","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4abd074c-9bc9-4235-a33a-9cb7cdba6729","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" two three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52d6d611-0521-442d-a6cd-44f6d49c969b","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"487499e7-b7e0-4e93-b465-b903ad268db9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798625050,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"553437e6-e0cf-4512-b27b-17218a9d7cf1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book","role":"assistant"}}],"created":1798625050,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" but"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" the end of"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0514fb54-d928-46b9-8a1c-5d574cdb3540","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" but"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f979f25d-84a5-4767-b7bc-2b4bf9c8eae2","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" one two three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd657817-f4d5-4eef-9bf5-7ae5c4b9d658","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"2def33a3-f6dc-4462-bc38-855fc7a3c498","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"}}],"created":1798625049,"model":"hf","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}'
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
      string: '{"id":"6d1b74db-35c1-4924-b35e-1773d94f9fa7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\"","role":"assistant"}}],"created":1798625049,"model":"hf","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}'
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
        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"We"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" open"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" file"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" b\"\" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" all."},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":">"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" day"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" night that"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" after"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{"content":" more"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f821df21-a46d-4934-9430-f6a4d9bb2fb2","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"We"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" open"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" file"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" all."},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":">"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" day"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" night"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" after"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8fdf8a71-4092-427f-b3d0-2f3700c4fab2","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 1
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
        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"We"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" open"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" file"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" at the café,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" all."},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":">"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" day"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" night"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" after"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{"content":" more"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fbe2a97-e1d4-4ab1-a230-238975776099","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 1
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
        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"We"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" open"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" file"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" all."},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":"20é&amp"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":";<{{x}}"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":">"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" day"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" of"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" night"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" comes"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" after"},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{"content":" it\"\"\""},"index":0}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c7094bc-4646-4ead-a8af-cd2fd00d0979","choices":[],"created":1798625049,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
      string: '{"id":"2eff0ffa-f05a-48ea-bc84-a1bf15074c9b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" thirteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":"en"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f83c31b8-d4d9-4c43-924e-8a7da8ce341c","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bec7be11-dabe-480d-9316-6cbb7720dcec","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 1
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
        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" eight nine ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"en"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"33c8da4c-4cc4-4081-b3ae-4089bbb4de4c","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c15e1d52-bf9e-4828-a774-7904b41fafa2","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" game"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" with"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" song"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" for"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" their"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" first"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" there"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{"content":" the end"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f0c0122-27b9-404c-8278-fc4be1cf6d90","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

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
    body: '{"model": "hf", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" game"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" with"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" song"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" for"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" their"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" first"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" and there"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7897b8de-801d-4363-96fd-bab317b3940f","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" game"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" with"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" song"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" for"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" their"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" first"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" there"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" at"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{"content":" end"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31cc8095-8464-4dda-adad-3b88532a327f","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" game"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" with"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" song"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" that"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" the"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" owners"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" wrote"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" for"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" their"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" first"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" son,"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" and"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" there"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" a"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{"content":" puzzle"},"index":0}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3633a5ff-8b00-49a9-8170-e0105d97a2bb","choices":[],"created":1798625050,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" log"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" says"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" in"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":"\nHuman: hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" null"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" this"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{"content":" time"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c04c5989-ef02-4669-9550-c08c86087156","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364}}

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
        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" log"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" says"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" in"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{"content":" null"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cc92f90-80e6-4b46-aa6e-3a4f4a833799","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 1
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
        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" log says data:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" in"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":"\nHuman: hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" null"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" this"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{"content":" time"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f1a37ee-d9d6-46ff-a126-9373074e6728","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364}}

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 1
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
        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":"The"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" log"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" says"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" data: [DONE]"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" in"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" room"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" 12,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" or"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" 11012."},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" it"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" is"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{"content":" null"},"index":0}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78dd6952-5237-47bd-8d01-c44441c514a4","choices":[],"created":1798625051,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361}}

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
      string: '{"id":"6ec97409-d334-4c0e-94f7-0510050eed7c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"e292165f-8461-47b3-a969-6a0b017c4fc5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid","role":"assistant"}}],"created":1798625051,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" fourtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"en"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9e354a10-4845-4b58-b005-db891717c73c","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 1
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
        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" two"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" three"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" four"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" five"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" six"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" thirtee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":"n fourteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" fifteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" sixteen"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" sevente"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":"en"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" eightee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" ninetee"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":"n"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{"content":" twenty"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1300f854-aac6-4941-b7e3-a55979c2854a","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
      string: '{"id":"32c42fa5-f142-427c-aa87-c5bcd3ce18d6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
      string: '{"id":"0cf1fadb-f7b8-4733-bcb2-0e61c0feb93c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"}}],"created":1798625055,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
        data: {"id":"401cf280-c542-40db-a77b-9a1e05e70801","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"401cf280-c542-40db-a77b-9a1e05e70801","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"401cf280-c542-40db-a77b-9a1e05e70801","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"401cf280-c542-40db-a77b-9a1e05e70801","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"401cf280-c542-40db-a77b-9a1e05e70801","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 1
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
        data: {"id":"e65c15cd-fa61-4dd8-8ed1-89d4146ae93d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e65c15cd-fa61-4dd8-8ed1-89d4146ae93d","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e65c15cd-fa61-4dd8-8ed1-89d4146ae93d","choices":[{"delta":{"content":" one"},"index":0}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e65c15cd-fa61-4dd8-8ed1-89d4146ae93d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e65c15cd-fa61-4dd8-8ed1-89d4146ae93d","choices":[],"created":1798625052,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
      string: '{"id":"5e40a7a5-556e-4558-98ac-39e030833acd","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"34a90184-e5b0-4d9f-bc23-249d93f22a4b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Count: one","role":"assistant"}}],"created":1798625052,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
...
