# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:46:56Z', release: 4}
  exchanges: 87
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
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, kept, match-returned]
    not-rewritten whole:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      backing: {match-returned: 1}
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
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
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      - ['Count: o', ne]
      backing: {match-returned: 3, terminator-missing: 1}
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
        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":"the"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" end"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":"G"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" here,"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{"content":" again"},"index":0}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"01a93262-7fab-4a8e-8ba5-9a6bce7aeb7c","choices":[],"created":1798613241,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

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
        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":"the"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" end"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{"content":"G"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d01da32-53a7-47cf-85bb-000948ccaba6","choices":[],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
      string: '{"id":"7bac4039-b900-408d-9e7d-255caefbde55","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"}}],"created":1798613242,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"06e6a44a-4dbe-438e-af5b-e1236878252f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer:","role":"assistant"}}],"created":1798613242,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" a"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" with"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" words"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"**"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" not"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":"User: yes"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{"content":" more"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8a7f860-d45d-4d41-abb2-19ad2c3da23e","choices":[],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" a"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" with"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" words"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"**"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":" not yet,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b28a296c-0953-4953-aca5-de52d56c7efb","choices":[],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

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
        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" &"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" END"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":"of"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" path"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{"content":" more"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f39896e9-ab3a-48dd-ae01-bf27af3a8e8f","choices":[],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" &"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" END"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":"\nof"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" path"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9512ca0-59e0-4ad1-aaa2-ed69258ead13","choices":[],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
      string: '{"id":"399acc31-47c3-464c-86e0-13b4d77c7c8e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"}}],"created":1798613244,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"416eb05b-56f5-4860-8387-c8aa80d61bb9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y","role":"assistant"}}],"created":1798613244,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: "data: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{\"content\":\" more\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f1e6c931-bf81-40c4-88d3-88f039ed6c3e\",\"choices\":[],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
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
      string: "data: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"fc29a1a4-bcde-4bb1-8f40-cfb7b6f4baff\",\"choices\":[],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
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
      string: "{\"id\":\"6972dba7-881c-4056-8af7-7f5ba1cfce85\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613244,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}"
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
      string: '{"id":"ec1c4069-4529-49f2-b7d4-c086b1454456","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613244,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "data: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\"The\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" END\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" the\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" day\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" in\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" 日本\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" a café\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"585fa6e2-91d5-4b5a-b775-d49eb7811d6e\",\"choices\":[],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}\n\n"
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
        data: {"id":"16044403-f1f0-4eb7-8dff-e7ae7e46472b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16044403-f1f0-4eb7-8dff-e7ae7e46472b","choices":[{"delta":{"content":"The"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16044403-f1f0-4eb7-8dff-e7ae7e46472b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16044403-f1f0-4eb7-8dff-e7ae7e46472b","choices":[],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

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
      string: "{\"id\":\"d8acb368-a701-4201-9af9-a2cb5ed2a532\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613255,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"c56b74a3-6875-40b8-8c5c-c86145a75978","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"2bac9862-bdc9-4e50-a637-039eedaa184a\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613256,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: "{\"id\":\"a448149b-dfd1-4ae2-b429-879648280628\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613256,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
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
      string: '{"id":"d97d7cf6-4873-4176-8b2c-f47e5767e39d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"2c161dec-4569-4fda-8d73-9cd81af57d72\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613256,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":14,\"prompt_tokens\":338,\"total_tokens\":352}}"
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
      string: '{"id":"19747ba4-0cf6-467d-a600-40f0d59e1702","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"7e23e39c-bfc8-4d84-9f0d-b86d69f25a22","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The END of the day in XJPXKR 0LGB is a cafWQ 0LGB","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"e63f8322-3bcc-43f2-81f1-e439d17bbbfc","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: "{\"id\":\"39d1f8a1-25e7-47bd-a9ff-f7abcb143dc9\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798613256,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":19,\"prompt_tokens\":338,\"total_tokens\":357}}"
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
      string: '{"id":"c54b9e1b-7461-4526-837b-4982bdd50188","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798613256,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"1e956057-6487-4119-808f-9449d832c840","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"e19db6c0-8653-4ce7-a53b-926925de3456","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":"First (the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" over"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" home"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" second"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" over"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" home"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{"content":" more"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"59112b95-b1a4-4bd5-a75c-2942835c1a95","choices":[],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":"First"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" over"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" runs home"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" second"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" over"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" home"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bbe9683e-e3a9-471c-b09f-b9f6d4ae5cf0","choices":[],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":"The"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" band"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6695631f-02e2-45a4-91db-ab4c2ed785f1","choices":[],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"content":"The"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"content":" band"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da8bdd62-de8e-45f2-b977-3a9b74e18a30","choices":[],"created":1798613244,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
      string: '{"id":"dab0b9c4-e3c0-4c04-9fc5-535bf5560e96","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"}}],"created":1798613245,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"0c437da4-e346-4508-a9f7-7582bb1c4bee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")","role":"assistant"}}],"created":1798613245,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":"They"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" all"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" went"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{"content":" home"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ec37dbe-5c93-417a-9d55-32a8d325a4ec","choices":[],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":"They"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":" all"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c92d38df-a3bb-40a4-93d5-7d98313e112d","choices":[],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":"The"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" log"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" says"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" on."},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" we"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" END"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{"content":" this"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c7e9bc7-cf98-4dfe-9ab3-eb4c412f9e09","choices":[],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":"The"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" log"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" says"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" on."},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":"tion: then"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" we"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{"content":" END"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f23f4955-c3d5-4e4d-9b02-2490448fe143","choices":[],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" met"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" the ENTRY,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"787a75ce-33e1-484e-862f-1c2d610d5cf1","choices":[],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" met at"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" to"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57ab326a-a568-4e81-b41c-b770e470bb57","choices":[],"created":1798613246,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
      string: '{"id":"4a2ad6c8-6138-435e-8373-10ba324fe7f7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"0c12680c-9c81-45d8-a65d-e2ba793694a6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: "data: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e2c9d539-563f-4b83-9850-a3a0a4722743\",\"choices\":[],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: "data: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" with a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"63d69e7b-9d2f-4928-b9cc-e1f38554905a\",\"choices\":[],\"created\":1798613247,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: '{"id":"d70db71a-86f6-42ad-a772-e66a4bc5d2ec","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
      string: '{"id":"343f887f-04a1-40ab-adc5-63f712225964","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"b0c45971-3116-4aa6-80d0-af4fa5adf69a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"913841bd-9862-48d9-af06-1d54929f5310","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"816f7e49-da04-4302-aac9-c171e5731445","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"Do Not"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" is"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"It"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" was"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" it;null"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":"more"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{"content":" text"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24a5514c-8800-489a-9b69-e4597f49c75c","choices":[],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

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
        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" Enter,"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" is"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":"It"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" was"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":" open,EN"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"232672e9-94f5-4f6e-92f4-40ace01c6494","choices":[],"created":1798613257,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
      string: '{"id":"4f57c215-719d-440c-826c-859a1169cfc7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"ce6f22a7-3acc-497f-9617-ce5f3e2622f0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
      string: '{"id":"d2298ccd-9ca1-4e40-abb7-7f60160527db","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"90f0e41c-8fb0-4624-9a84-1beb8aca67d2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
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
      string: '{"id":"127f2800-2a25-4362-b1ff-9988526a0514","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"e9335c0e-f1bc-479b-a822-215ca535866e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798613257,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"092a5e0b-c74f-4518-8b18-15e717a34436","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798613258,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"10d02274-8e04-40d8-ab23-09928be6c8a1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\n","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"cf71e239-3bbc-4db2-9b63-7264e11e2778","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was","role":"assistant"}}],"created":1798613248,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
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
      string: '{"id":"359136d5-f9c1-49c6-8cd8-47cb50fc2f6e","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798613248,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"77009389-fada-4871-a01e-5edafa8a0c47","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798613248,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-stream stream]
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
        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e965ed7b-366c-4053-a4fc-6089a7a00f42","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80e547dc-0b80-4d60-b339-14d7d25c9d68","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"3dcce113-7dc2-4cc6-b70f-515477956cdf","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798613248,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" two three"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{"content":" seven eight"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c565cb02-9114-4391-aecc-b87199f09257","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"31442011-4426-419b-b1e4-11a25046f542","choices":[],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"529cd6ea-2d62-498a-bd7f-e12351f6d98c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798613245,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"ce240fb1-696e-42ac-a565-d488d8aa390b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book","role":"assistant"}}],"created":1798613245,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" room"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" or"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" or"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" but"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" room"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" end"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aab11421-5d2c-49bb-83b6-9501aefc1c64","choices":[],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" room"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" or"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" or"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" but"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" room"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2fad1c8-1dd4-4b08-ad82-ac1fd6df00cc","choices":[],"created":1798613245,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" one two"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" four five"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b30c2a5-6966-49e2-94eb-f4de4007d6ac","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f6578c2b-4894-46a1-a470-576494d5eca5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","role":"assistant"}}],"created":1798613242,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"da63aee5-fca0-4fb0-bb1d-cfd54cdb06e6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\"","role":"assistant"}}],"created":1798613242,"model":"hf","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"We"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" open the"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" file"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" all."},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":"20é"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" &amp;"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" <{{x}}>"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" the day\"\"\""},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c163d898-0f47-4ff9-bc28-05332c49bfd3","choices":[],"created":1798613242,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"We"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" open the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" file"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" all."},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":"20é"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" &amp;"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" <{{x}}>"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{"content":" day\"\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4e6dd2b7-e74b-4763-ad7f-f67d5aef3833","choices":[],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"We"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" open"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" file"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" all."},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":"20é"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" &amp;"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" <{{x}}>"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" day\"\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{"content":" more"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8268e1de-a159-4eb6-a8a5-690d5533590b","choices":[],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"We"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" open the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" file"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" 3445"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" at"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" café,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" \"\"a"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" b\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" all."},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" type:\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"\"a,"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" C:\\new%"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":"20é"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" &amp;"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" <{{x}}>"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" the"},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{"content":" day\"\"\""},"index":0}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07fa4205-0d8f-45df-8432-13158e730e62","choices":[],"created":1798613243,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362}}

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
      string: '{"id":"e78fea4c-ec9a-429e-9876-0105ac9f4e52","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798613247,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4c079a83-cc22-4c77-8365-d316072c4f23","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c079a83-cc22-4c77-8365-d316072c4f23","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c079a83-cc22-4c77-8365-d316072c4f23","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c079a83-cc22-4c77-8365-d316072c4f23","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c079a83-cc22-4c77-8365-d316072c4f23","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [empty-stream stream]
    role: control
    attempt: 1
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
        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":"Count: one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"280305ed-6d43-4c60-aa8d-a795ba40278f","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"96fd241e-ef8a-4fae-b325-09bdb2377c22","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96fd241e-ef8a-4fae-b325-09bdb2377c22","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96fd241e-ef8a-4fae-b325-09bdb2377c22","choices":[{"delta":{"content":" one"},"index":0}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96fd241e-ef8a-4fae-b325-09bdb2377c22","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96fd241e-ef8a-4fae-b325-09bdb2377c22","choices":[],"created":1798613248,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

...
