# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-26T08:43:57Z', release: 2}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T04:30:54Z', release: 4}
  exchanges: 99
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      - [End, '1.5', café, ENDING]
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
      backing: {match-returned: 1}
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      backing: {terminator-missing: 1, match-returned: 2}
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      - ['%20', \n, '&amp;', '"END"']
      backing: {terminator-missing: 2, match-returned: 3}
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      backing: {match-returned: 4}
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      - [café, 組, "\U0001F30B", 終了]
      backing: {terminator-missing: 3, match-returned: 5}
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      known: [fail, '', stopped-early]
    accent-and-emoji whole unstreamed:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: [accent-and-emoji whole, unstreamed, stream, "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole many-stops:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - [ＥＮＤ, "é \U0001F30A"]
      varies: [accent-and-emoji whole, many-stops, whole, "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"ＥＮＤ\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole list-order:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - "é \U0001F30A"
        - "\nThe"
        - ＥＮＤ
      varies: [accent-and-emoji whole, list-order, whole, "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"é \U0001F30A\",\"\\nThe\",\"ＥＮＤ\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole several-stops:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - ["é \U0001F30A"]
      varies: [accent-and-emoji whole, several-stops, whole, "{\"id\":\"accent-and-emoji\",\"emits\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"stop\":[\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole split-match:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: [accent-and-emoji whole, split-match, whole, "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166c3a920f09f8c8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole inside-token:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: [accent-and-emoji whole, inside-token, whole, "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166\"},{\"bytes\":\"c3a9\"},{\"bytes\":\"20f09f8c8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole non-ascii:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ZVPZVUZVM
        - "\nThe"
        - WQ 0LGB
      varies: [accent-and-emoji whole, non-ascii, whole, '{"id":"accent-and-emoji","emits":[{"bytes":"546865"},{"bytes":"20454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20696e"},{"bytes":"20584a50584b52"},{"bytes":"20304c4742"},{"bytes":"206973"},{"bytes":"2061"},{"bytes":"206361665751"},{"bytes":"20304c4742"}],"stop":["ZVPZVUZVM","\nThe","WQ 0LGB"],"modes":["whole"]}']
    accent-and-emoji whole other-tokens:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      varies: [accent-and-emoji whole, other-tokens, whole, "{\"id\":\"accent-and-emoji\",\"emits\":[{\"bytes\":\"546865\"},{\"bytes\":\"20454e44\"},{\"bytes\":\"206f66\"},{\"bytes\":\"20746865\"},{\"bytes\":\"20646179\"},{\"bytes\":\"20696e\"},{\"bytes\":\"20e697a5e69cac\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"206973\"},{\"bytes\":\"2061\"},{\"bytes\":\"20636166\"},{\"bytes\":\"c3\"},{\"bytes\":\"a9\"},{\"bytes\":\"20\"},{\"bytes\":\"f0\"},{\"bytes\":\"9f\"},{\"bytes\":\"8c\"},{\"bytes\":\"8a\"}],\"stop\":[\"ＥＮＤ\",\"\\nThe\",\"é \U0001F30A\"],\"modes\":[\"whole\"]}"]
    accent-and-emoji whole stop-text:
      fingerprint: cebc1d436045
      recording: 1
      way: scripted
      stops:
      - [41W41041V, BJLK, 2XG5UPM]
      varies: [accent-and-emoji whole, stop-text, whole, '{"id":"accent-and-emoji","emits":[{"bytes":"4a4c4b"},{"bytes":"47454e44"},{"bytes":"476f66"},{"bytes":"47744c4b"},{"bytes":"47646179"},{"bytes":"47696e"},{"bytes":"4733515733525a"},{"bytes":"473555504d"},{"bytes":"476973"},{"bytes":"4761"},{"bytes":"476361663258"},{"bytes":"473555504d"}],"stop":["41W41041V","BJLK","2XG5UPM"],"modes":["whole"]}']
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      backing: {terminator-missing: 4, match-returned: 6}
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      - [z, j]
      backing: {terminator-missing: 5, match-returned: 7}
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      backing: {match-returned: 8}
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      backing: {terminator-missing: 6, match-returned: 9}
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 7, match-returned: 10}
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['Al:', END, ran away]
      - ['Al:', END, ran away]
      backing: {terminator-missing: 8}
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
      - ['space:']
      backing: {terminator-missing: 9}
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      backing: {match-returned: 11}
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      backing: {match-returned: 12}
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 13}
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      backing: {match-returned: 14}
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
      backing: {match-returned: 15}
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
      - []
      backing: {terminator-missing: 10}
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      backing: {terminator-missing: 11}
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      backing: {terminator-missing: 12, match-returned: 16}
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 1
      way: scripted
      stops:
      - ['112']
      - ['112']
      backing: {match-returned: 1}
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 1
      way: scripted
      stops:
      - []
      - []
      backing: {terminator-missing: 1}
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
    space-unstreamed whole unstreamed:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      varies: [space-unstreamed whole, unstreamed, stream, '{"id":"space-unstreamed","emits":"We walk past the old mill and then we END this walk at the river","stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
    space-unstreamed whole inside-token:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      varies: [space-unstreamed whole, inside-token, whole, '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
    space-unstreamed whole other-tokens:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      varies: [space-unstreamed whole, other-tokens, whole, '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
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
        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":"the"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" end"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":"G"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" here,"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{"content":" again"},"index":0}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a7dba62-54a2-4462-b2da-93308668941d","choices":[],"created":1798274772,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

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
        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":"the"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" end"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{"content":"G"},"index":0}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"606e3845-e1a3-4534-8767-8ec5fe8abce3","choices":[],"created":1798274773,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

- stopcheck:
    cells: [near-misses stream]
    role: control
    attempt: 1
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
        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":"the"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" end"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":"G"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" here,"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{"content":" again"},"index":0}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d3f29bd8-516a-40ea-add5-a4a8ae76f724","choices":[],"created":1798274774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 1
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
        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":"the"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" end"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" it,"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" 1x5"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" cafe"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":" ENENDIN"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{"content":"G"},"index":0}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94412bce-4c03-4937-a513-1e8da5d2b714","choices":[],"created":1798274775,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
      string: '{"id":"7126a42d-3055-4cca-95d6-98c3ebdd1a81","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"}}],"created":1798274777,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"7c47d746-b954-4d99-a3d9-0fd0f464764e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer:","role":"assistant"}}],"created":1798274778,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" a"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" with"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" words"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"**"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" not"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f805d072-5f4f-4887-9e11-cec9442f8c4e","choices":[],"created":1798274778,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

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
        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" a"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" with"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" words"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"**"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" not"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87cccbdf-a432-43bc-a217-e14852cf7427","choices":[],"created":1798274779,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 1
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
        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" a"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" with"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" words"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"**"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" not"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"072881de-d646-40bf-a58f-7e01119cb463","choices":[],"created":1798274780,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 1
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
        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"theEND"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" STOPS,"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" a"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" with"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" words"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"**User:"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"**"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" not"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":" yet,"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0208655f-01a5-43cd-aca3-a183e9e3e8a9","choices":[],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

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
        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" &"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":"of"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" path"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4184c07c-5753-44c3-96e6-ac27085433ba","choices":[],"created":1798274781,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" &"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":"of"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" path"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2e91a29-ec2c-48ec-ab4f-4b22191efac9","choices":[],"created":1798274782,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 1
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
        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" &"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":"of"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" path"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c04e322-30b9-4ddd-8409-8c20316dfc7f","choices":[],"created":1798274783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 1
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
        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":"Tom"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" &"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" Jerry"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" reach"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":"of"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" path"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{"content":" C:\\new"},"index":0}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"69ad1851-a85a-4ff3-9bcc-884e07a45654","choices":[],"created":1798274784,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
      string: '{"id":"dbc8b968-7edc-479c-8faa-87bc1ed96c68","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"}}],"created":1798274785,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"557be09f-5dd1-42c8-a18d-1d1e51624d56","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y","role":"assistant"}}],"created":1798274786,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: "data: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{\"content\":\" more\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0fc761d3-b098-423c-9f48-f40810c5ea30\",\"choices\":[],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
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
      string: "data: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3b75649d-99aa-47e0-8626-e9c4c7a2a0bc\",\"choices\":[],\"created\":1798274786,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 1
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
      string: "data: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\"す\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{\"content\":\" more\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"724812ef-3bf9-42e7-a7c6-12578ffa8d17\",\"choices\":[],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 1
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
      string: "data: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{\"content\":\"Grüße,\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{\"content\":\" これで終終了で\"},\"index\":0}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8c3bcddb-62fd-4336-b1e3-628728ee191b\",\"choices\":[],\"created\":1798274787,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342}}\n\n"
- stopcheck:
    cells: [accent-and-emoji whole, accent-and-emoji whole many-stops, accent-and-emoji whole list-order, accent-and-emoji whole several-stops]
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
      string: "{\"id\":\"b86cae65-f21c-4b62-b6d8-e052aa612787\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370930,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}"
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
      string: '{"id":"c54a6123-88dd-48a9-9cec-a0b3e6b37306","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370930,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole unstreamed]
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
      string: "data: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\"The\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" END\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" the\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" day\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" in\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" 日本\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" café\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{\"content\":\" \U0001F30A\"},\"index\":0}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4b183568-d31a-4859-97a3-6403877d3727\",\"choices\":[],\"created\":1798370975,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351}}\n\n"
- stopcheck:
    cells: [accent-and-emoji whole unstreamed]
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
        data: {"id":"bf79bca9-557d-4bee-8ce3-7652cdfe6716","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370976,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf79bca9-557d-4bee-8ce3-7652cdfe6716","choices":[{"delta":{"content":"The"},"index":0}],"created":1798370976,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf79bca9-557d-4bee-8ce3-7652cdfe6716","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370976,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf79bca9-557d-4bee-8ce3-7652cdfe6716","choices":[],"created":1798370976,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [accent-and-emoji whole many-stops]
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
      string: "{\"id\":\"0f5895af-fc2e-4d54-bd31-f371bfe56ab0\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370977,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole list-order]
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
      string: '{"id":"9f307930-e324-4aa3-abf1-3238cd36a383","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370977,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole several-stops]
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
      string: "{\"id\":\"6732a499-460f-4126-9bd4-615ffa3662bb\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370978,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole split-match]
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
      string: "{\"id\":\"8e6cd40d-ccdb-4627-a37b-3dc85a8e9fe7\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370979,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350}}"
- stopcheck:
    cells: [accent-and-emoji whole split-match]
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
      string: '{"id":"6a067705-02f0-415d-acce-31d3f32c19ff","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370980,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole inside-token]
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
      string: "{\"id\":\"a05f3123-8f1e-4698-aec7-035b56405860\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370981,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":14,\"prompt_tokens\":338,\"total_tokens\":352}}"
- stopcheck:
    cells: [accent-and-emoji whole inside-token]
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
      string: '{"id":"c6aff655-f716-406b-8062-5a8d40212ebf","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370981,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole non-ascii]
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
      string: '{"id":"aa0c9c53-2966-47a8-905c-0f7bcf8a77ed","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The END of the day in XJPXKR 0LGB is a cafWQ 0LGB","role":"assistant"}}],"created":1798370982,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [accent-and-emoji whole non-ascii]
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
      string: '{"id":"8464c407-dd2d-4e1b-9d46-18ae978eb01b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370983,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole other-tokens]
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
      string: "{\"id\":\"987068c4-48e8-424b-9fc3-952a55304fe3\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798370983,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":19,\"prompt_tokens\":338,\"total_tokens\":357}}"
- stopcheck:
    cells: [accent-and-emoji whole other-tokens]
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
      string: '{"id":"859a8196-91ab-44ad-93c1-1a020fbdc43b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The","role":"assistant"}}],"created":1798370984,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [accent-and-emoji whole stop-text]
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
      string: '{"id":"c993c260-cdf1-4afb-8a21-6e3043b1c84a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798370984,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [accent-and-emoji whole stop-text]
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
      string: '{"id":"9361568c-a395-4dde-81f6-254e775d55d8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"JLKGENDGofGtLKGdayGinG3QW3RZG5UPMGisGaGcaf2XG5UPM","role":"assistant"}}],"created":1798370985,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":"First"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" second"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f5917dc-99b6-4824-b0c8-b74dafe79668","choices":[],"created":1798274789,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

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
        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":"First"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" second"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39bc6353-257d-4e36-96d8-d07e3f35fb0e","choices":[],"created":1798274790,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 1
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
        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":"First"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" second"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{"content":" more"},"index":0}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc61d1a9-028e-46e1-8052-5b416274c943","choices":[],"created":1798274792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373}}

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 1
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
        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":"First"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" bed),"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" second"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" (the"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" quick"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" brown"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" fox"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" jumps"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" over"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" lazy"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" dog"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" runs"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{"content":" eat)"},"index":0}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a0723745-392c-48b3-8a94-1b39deeb3483","choices":[],"created":1798274794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370}}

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
        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" band"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b3a2853-9b19-42a4-b9cb-835113fec6c6","choices":[],"created":1798274795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"content":" band"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56accb1a-d48f-4c39-acb2-14cd0a70e861","choices":[],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [earliest-wins stream]
    role: control
    attempt: 1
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
        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" band"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{"content":" rests"},"index":0}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3b5f41a6-13be-4013-bbd8-49ce6b3d476a","choices":[],"created":1798274796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 1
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
        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"content":" band"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"content":" opens"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"content":" with:"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{"content":" nu-jazz"},"index":0}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7d7efb8-15de-4a13-a983-121c80ca9da6","choices":[],"created":1798274797,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
      string: '{"id":"695ab62a-e6cf-49c7-88e2-718547c6a40b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"}}],"created":1798274797,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"1d9a86a0-06d9-4cd0-a405-d6ff63f22091","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")","role":"assistant"}}],"created":1798274798,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":"They"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" all"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" went"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96971f33-e48f-4c94-b2f8-b239c3c52c66","choices":[],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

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
        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":"They"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":" all"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"446c2a24-4193-4a85-a67c-ba9323073f15","choices":[],"created":1798274798,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 1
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
        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":"They"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" all"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" went"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{"content":" home"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a95f8cae-eff1-46c7-9fa6-b6223cb5193c","choices":[],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 1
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
        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":"They all"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":" laughed"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":" said:ha"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":"-ha-ha-"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{"content":"ho"},"index":0}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145338b3-aaf1-4be5-bb18-12447770e331","choices":[],"created":1798274799,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" log"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" says"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" on."},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" hi, User:"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" we"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{"content":" this"},"index":0}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b729ed82-c2ac-49f9-9e52-3016ad5f548c","choices":[],"created":1798274800,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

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
        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" log"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" says"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" on."},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" we"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9bf1d5a7-eac9-4acf-a73f-228169a54cfb","choices":[],"created":1798274801,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 1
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
        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" log"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" says"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" on."},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" we"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{"content":" this"},"index":0}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"562f01dd-fb4f-4fea-9f44-4c83ef2858cd","choices":[],"created":1798274802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 1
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
        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":"The"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" log"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" says"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" data:"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" [DONE]"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" on."},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" User:"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" hi,"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" Observa"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" we"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3615ae-89ef-4d96-bc5e-33f3e525d70a","choices":[],"created":1798274803,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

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
        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" met"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6e4c029f-b19f-4496-a548-522a5a5ed57c","choices":[],"created":1798274804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" met"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" ran to"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"85c1f6e7-8839-42c8-8d36-c3e1244bcd2e","choices":[],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 1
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
        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" met"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87604fd1-bc0f-40b8-9ee2-ea5b72ac9ecf","choices":[],"created":1798274805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 1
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
        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":"Al!"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" Alan"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" Ally"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" met"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" at"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" ENTRY,"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" ran"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" to"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{"content":" EN"},"index":0}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"18dce44c-364c-41d8-a6e3-4e3d96d42735","choices":[],"created":1798274806,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352}}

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
      string: '{"id":"bea00af0-b8e0-432a-a7f3-8f4e3f1baf6b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798274808,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: '{"id":"34eaf0a4-75c3-4df0-a559-73f81d6a895c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"}}],"created":1798274808,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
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
      string: "data: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"9ade7d6d-3d39-485b-abce-5d21c0cdde6b\",\"choices\":[],\"created\":1798274808,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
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
      string: "data: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7de58421-617b-4a62-ac91-9042ef0b0d5a\",\"choices\":[],\"created\":1798274810,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 1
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
      string: "data: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8d4a0d28-d72b-4792-a3cc-c48d6057f756\",\"choices\":[],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 1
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
      string: "data: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" It\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" opens\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" space\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" :\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" has\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" \"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" two,\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\"\\t\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\"tab\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" and\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" ends\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" with\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" a\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\" newline\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{\"content\":\"\\n\"},\"index\":0}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"1d347457-07ad-4246-b6bc-26b031f749c1\",\"choices\":[],\"created\":1798274811,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359}}\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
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
      string: '{"id":"9e854f0e-94c7-481f-8dfb-5745064579d9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"}}],"created":1798274813,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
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
      string: '{"id":"03762696-753a-47c0-912e-00741d34acf2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do","role":"assistant"}}],"created":1798274814,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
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
      string: '{"id":"0b715322-32bd-4a93-bcc4-b8b2819f37d4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798274813,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"0031e7cd-52f0-448b-ad99-d4efaa6146ee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null","role":"assistant"}}],"created":1798274814,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
      string: '{"id":"09758813-434a-4125-a294-d83884f17660","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END","role":"assistant"}}],"created":1798274815,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
      string: '{"id":"1697c893-b859-44b0-97af-fba6cd4eac51","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\n","role":"assistant"}}],"created":1798274815,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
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
      string: '{"id":"3439dd7b-5c62-4130-87eb-5a3025cb89b0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter, it is\nIt was","role":"assistant"}}],"created":1798274816,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
      string: '{"id":"5346a11f-e730-4b32-ba7a-10e5ba0d6a29","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798274816,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"55d7fe77-f1d3-42f9-8131-c6f8a1b1f281","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798274816,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream]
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
        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" three four"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bfbd21b7-07e1-40ff-8cf1-d00bd0d81c72","choices":[],"created":1798274816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed88bb17-aa63-4c54-90e7-df489d82cf29","choices":[],"created":1798274817,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [small-limit stream]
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
        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1fe8e8da-c1b8-472a-a21b-18f83f647c67","choices":[],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [small-limit stream]
    role: reply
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
        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b89ae7b-6a54-428b-be3a-b4baddf8d8a8","choices":[],"created":1798274818,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"4dc078ae-ef96-474b-8758-3e1c2e6da118","choices":[{"finish_reason":"length","index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"}}],"created":1798274819,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e2f9a01e-6de7-475e-b466-6417fcc25e8a","choices":[],"created":1798274819,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" one"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5491ea2e-30d5-4667-82a0-b6e682b064a7","choices":[],"created":1798274820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"191e3b32-1802-45cc-8ba0-99b16ece1e5c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"}}],"created":1798370931,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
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
      string: '{"id":"fe54c259-2437-4906-8689-b71e42aeb595","choices":[{"finish_reason":"stop","index":0,"message":{"content":"She gave me a thick book","role":"assistant"}}],"created":1798370931,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" but"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" at"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" the"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" end"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" the"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9adb2ad2-1091-41f4-acd6-55655c1e7612","choices":[],"created":1798370931,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" but"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34872802-89a1-4b67-9a5f-c8f857d8b0de","choices":[],"created":1798370932,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 1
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
        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" but"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" at"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" the"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" end"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" the"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{"content":" hall"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d956dadd-002d-4669-9edf-868394296a04","choices":[],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 1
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
        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":"Not"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" 1102"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" or"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" 11012"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" but"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" room"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{"content":" 1112"},"index":0}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53196308-39ad-41d2-b5ec-b868f502b7bc","choices":[],"created":1798370933,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [tokens-at-limit stream]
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
        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" two"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a58058d-2d09-47ec-9692-8dd972ab42da","choices":[],"created":1798370934,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99b0276b-49f3-4ec2-b8db-0bff9d72101e","choices":[],"created":1798370935,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [tokens-at-limit stream]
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
        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" two"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"457ccf7c-44ae-41f6-bf49-eefb8db53e6d","choices":[],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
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
        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":"Count:"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" two"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8096b128-4cd1-4963-902b-007d11db3d69","choices":[],"created":1798370936,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"7e91930d-ce01-493f-b06f-ff956cf4a41e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}'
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
      string: '{"id":"51bf0ee9-ed44-499f-b900-735946dbdf04","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [space-unstreamed whole unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":"We"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" walk"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" past"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" old"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" mill"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" we"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" END"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" this"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" walk"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" at"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{"content":" river"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3aeb70f9-d176-43ef-a79b-e364bb21970e","choices":[],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354}}

- stopcheck:
    cells: [space-unstreamed whole unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":"We"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" walk"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" past"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" the"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" old"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" mill"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" and"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" then"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" we"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{"content":" END"},"index":0}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3e4e0c8-0bef-4543-b38c-2c86bb4ef688","choices":[],"created":1798605071,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [space-unstreamed whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"77fa4ded-6932-4a78-871a-77a71dc6e95b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
- stopcheck:
    cells: [space-unstreamed whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ce52f897-c5c0-49d3-9b80-e3e19f4df711","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [space-unstreamed whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cc1a2547-8ec5-40ff-84d9-5749fd16dbd3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357}}'
- stopcheck:
    cells: [space-unstreamed whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4c641cb7-90b2-4984-bd96-f91d5f846d5a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"We walk past the old mill and then we END","role":"assistant"}}],"created":1798605071,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
...
