# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: cold, protocol: openai-chat, model: SmolLM2-1.7B, version: '', scripted: false, recorded_at: '2026-12-31T05:09:35Z', release: 4}
  exchanges: 69
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: echoed
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t\r\n"
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: echoed
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
      trims: " \t\r\n"
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: echoed
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      trims: " \t\r\n"
    not-rewritten whole:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: echoed
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t\r\n"
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: echoed
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t\r\n"
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: echoed
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t\r\n"
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: echoed
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      trims: " \t\r\n"
    earliest-of-three stream:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      trims: " \t\r\n"
    earliest-of-three stream 0 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 0, code: counter-test, mode: stream}
    earliest-of-three stream 0 streamed:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"earliest-of-three","emits":"The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end","stop":["l","z","game opens with a song that the owners wrote for their first son, too"],"modes":["stream"]}'}
    earliest-of-three stream 0 streamed 0 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream 0 streamed, attempt: 0, code: counter-test, mode: whole}
    earliest-of-three stream 0 list-order:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"earliest-of-three","emits":"The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end","stop":["game opens with a song that the owners wrote for their first son, too","z","l"],"modes":["stream"]}'}
    earliest-of-three stream 0 several-stops:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - [z]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"earliest-of-three","emits":"The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end","stop":["z"],"modes":["stream"]}'}
    earliest-of-three stream 1 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 1, code: counter-test, mode: stream}
    earliest-of-three stream 2 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 2, code: counter-test, mode: stream}
    earliest-of-three stream 3 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 3, code: counter-test, mode: stream}
    earliest-of-three stream 4 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 4, code: counter-test, mode: stream}
    earliest-of-three stream 5 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: echoed
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      trims: " \t\r\n"
      varies: {cell: earliest-of-three stream, attempt: 5, code: counter-test, mode: stream}
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: echoed
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t\r\n"
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: echoed
      stops:
      - ['112', 'null']
      trims: " \t\r\n"
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: echoed
      stops:
      - [v, '112', '345', id]
      trims: " \t\r\n"
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: echoed
      stops:
      - ['Al:', END, ran away]
      trims: " \t\r\n"
    text-untouched whole:
      fingerprint: f875673ff046
      recording: 0
      way: echoed
      stops:
      - [word count]
      trims: " \t\r\n"
    odd-spacing stream:
      fingerprint: 9ac4e5a69fd9
      recording: 0
      way: echoed
      stops:
      - ['space:']
      trims: " \t\r\n"
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: echoed
      stops:
      - [Do]
      trims: " \t\r\n"
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: echoed
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t\r\n"
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: echoed
      stops:
      - [END]
      trims: " \t\r\n"
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: echoed
      stops:
      - - "\n\n"
      trims: " \t\r\n"
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: echoed
      stops:
      - [S1, S2, S3, S4, was]
      trims: " \t\r\n"
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    empty-stream stream:
      fingerprint: 8defcc358602
      recording: 0
      way: echoed
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      trims: " \t\r\n"
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: echoed
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
      trims: " \t\r\n"
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: echoed
      stops:
      - []
      trims: " \t\r\n"
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [seven~~never~~]
      trims: " \t\r\n"
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [seven~~never~~]
      trims: " \t\r\n"
    empty-reply whole:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [e, 'Count: o', ne]
      - [e, 'Count: o', ne]
      trims: " \t\r\n"
      backing: {list-order-wins: 1}
    empty-reply whole 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [ne, 'Count: o', e]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 0 unstreamed:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [e, 'Count: o', ne]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 unstreamed 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [ne, 'Count: o', e]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole 0 unstreamed, attempt: 0, code: counter-test, mode: stream}
    empty-reply whole 0 list-order:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [ne, 'Count: o', e]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["ne","Count: o","e"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 several-stops:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - ['Count: o']
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 at-limit:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [e, 'Count: o', ne]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"modes":["whole"]}'}
    empty-reply whole 0 at-limit 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [ne, 'Count: o', e]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole 0 at-limit, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 1 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: echoed
      stops:
      - [ne, 'Count: o', e]
      trims: " \t\r\n"
      varies: {cell: empty-reply whole, attempt: 1, code: counter-test, mode: whole}
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [seven]
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"End\", \"1.5\", \"café\", \"ENDING\"], \"max_tokens\": 99, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the end of it, then 1x5 at the cafe and ENENDING here, ENDING again</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693807,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693807,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693808,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693808,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693808,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693808,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693808,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693809,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693809,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693809,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693809,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693810,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693810,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693810,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693810,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798693810,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":299,"completion_tokens":18,"total_tokens":317}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Answer:\", \"no|so\", \"[mab]\", \"A*r\"], \"max_tokens\": 101, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-944","object":"chat.completion","created":1798693816,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"finish_reason":"stop"}],"usage":{"prompt_tokens":295,"completion_tokens":16,"total_tokens":311}}
- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\" END\", \"STOP \", \"\\nUser:\", \"two  words\"], \"max_tokens\": 110, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>theEND and STOPS, a User: with two words\\n**User:** not yet,\\nUser: yes and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693820,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693820,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693820,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693821,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693821,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693821,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693822,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693822,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693822,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two words"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693823,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693823,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693823,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693824,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" not yet,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693824,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798693824,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":302,"completion_tokens":23,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"\\\"\\\"a, C:\\\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\\\"\", \"café\", \"\\r\\nHuman\", \"We open the file 345\"], \"max_tokens\": 187, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>We open the file 3445 at the café, \\\"\\\"a b\\\"\\\" and all.\\n\\nHuman: type:\\\"\\\"\\\"a, C:\\\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\\\"\\\"\\\" and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-278","object":"chat.completion","created":1798693843,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""},"finish_reason":"stop"}],"usage":{"prompt_tokens":335,"completion_tokens":56,"total_tokens":391}}
- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"\\\"\\\"a, C:\\\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\\\"\", \"café\", \"\\r\\nHuman\", \"We open the file 345\"], \"max_tokens\": 187, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>We open the file 3445 at the café, \\\"\\\"a b\\\"\\\" and all.\\n\\nHuman: type:\\\"\\\"\\\"a, C:\\\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\\\"\\\"\\\" and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693845,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"We open the file 344"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693845,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693845,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693845,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693846,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" café"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693846,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693846,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \"\"a b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693847,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693847,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" all"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693847,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693848,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693848,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693848,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Human"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693848,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693848,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" type"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693849,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693854,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693854,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-951","object":"chat.completion.chunk","created":1798693854,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":335,"completion_tokens":56,"total_tokens":391}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 85, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Grüße, café \U0001F30A これで終終了です and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693859,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Gr\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693859,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ü\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693859,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ß\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693859,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"e\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693859,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693860,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693860,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693861,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" こ\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693861,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"れ\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693861,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"で\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693863,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"終\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693863,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-886\",\"object\":\"chat.completion.chunk\",\"created\":1798693863,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":303,\"completion_tokens\":22,\"total_tokens\":325}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 81, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The END of the day in 日本 \U0001F30A is a café \U0001F30A</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-585\",\"object\":\"chat.completion\",\"created\":1798693869,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":295,\"completion_tokens\":19,\"total_tokens\":314}}\n"
- stopcheck:
    cells: [earliest-of-three stream, earliest-of-three stream 0 list-order, earliest-of-three stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693876,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693877,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693878,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693879,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693879,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-192","object":"chat.completion.chunk","created":1798693879,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693872,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693874,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693874,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693874,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-895","object":"chat.completion.chunk","created":1798693875,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693883,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693884,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693885,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-386","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693886,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693889,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693889,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-573","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693895,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693895,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693895,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693895,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693896,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693896,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693896,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693896,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693896,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693897,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693897,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693897,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693897,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693897,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693898,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693898,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693898,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693898,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693898,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693899,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693899,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693899,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693899,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693899,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693900,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-457","object":"chat.completion.chunk","created":1798693900,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693900,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693903,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693903,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693903,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693904,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693904,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693904,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798693904,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693909,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693910,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693911,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693912,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693912,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693912,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693912,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693912,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693913,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-734","object":"chat.completion.chunk","created":1798693913,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693913,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693915,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798693916,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693921,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693922,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693923,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693924,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693924,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693924,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798693924,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693924,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693927,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693927,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693927,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693928,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693928,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693928,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-158","object":"chat.completion.chunk","created":1798693928,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693932,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693933,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693934,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-526","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693935,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big puzz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-58","object":"chat.completion.chunk","created":1798693939,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693879,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693881,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693881,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-129","object":"chat.completion.chunk","created":1798693882,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 138, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-993","object":"chat.completion","created":1798694056,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end"},"finish_reason":"stop"}],"usage":{"prompt_tokens":300,"completion_tokens":25,"total_tokens":325}}
- stopcheck:
    cells: [earliest-of-three stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"l\", \"z\", \"game opens with a song that the owners wrote for their first son, too\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-249","object":"chat.completion","created":1798694051,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The game opens with a song that the owners wrote for their first son, and there is a big puzz"},"finish_reason":"stop"}],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}
- stopcheck:
    cells: [earliest-of-three stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-715","object":"chat.completion","created":1798694059,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The game opens with a song that the owners wrote for their first son, and there is a big pu"},"finish_reason":"stop"}],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}
- stopcheck:
    cells: [earliest-of-three stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694060,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694062,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694062,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694062,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694062,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-714","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"z\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694063,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694064,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" son"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694065,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-900","object":"chat.completion.chunk","created":1798694066,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 1 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693890,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693893,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-808","object":"chat.completion.chunk","created":1798693894,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 2 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693905,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693907,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693907,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798693908,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 3 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693917,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693919,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693919,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693919,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-847","object":"chat.completion.chunk","created":1798693920,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 4 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693928,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693931,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 5 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"game opens with a song that the owners wrote for their first son, too\", \"z\", \"l\"], \"max_tokens\": 138, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693940,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693942,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693942,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693942,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693942,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693943,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693943,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-883","object":"chat.completion.chunk","created":1798693943,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":21,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ha-zebra\", \"ha-ha-ho\", \"ha-ha-ha-hum\", \"-hu\"], \"max_tokens\": 83, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>They all laughed and said:ha-ha-ha-ho and went home</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693945,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"They"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693946,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" all"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693946,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693946,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693946,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" said"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693946,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693948,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ha-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693948,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798693948,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":292,"completion_tokens":13,"total_tokens":305}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"112\", \"null\"], \"max_tokens\": 144, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The log says data: [DONE] in room 12, 1102 or 11012.\\n\\nHuman: hi, User: hi, ### Observation: it is null this time</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693953,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693953,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" log"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693953,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" says"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693953,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ["},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ONE"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693954,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693955,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693955,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693955,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693955,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693956,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693956,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693956,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693956,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693956,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693957,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693957,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693957,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693957,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693958,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693959,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693959,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693959,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Observation:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693959,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693959,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693960,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693960,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798693960,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":324,"completion_tokens":44,"total_tokens":368}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"v\", \"112\", \"345\", \"id\"], \"max_tokens\": 99, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run these:\\n```\\necho 11012 or 3445 and then vivid red\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-130","object":"chat.completion","created":1798693967,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "},"finish_reason":"stop"}],"usage":{"prompt_tokens":305,"completion_tokens":22,"total_tokens":327}}
- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Al:\", \"END\", \"ran away\"], \"max_tokens\": 86, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Al! Alan and Ally met at the ENTRY, then ran to the EN</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693969,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693969,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693969,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" met"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTR"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693970,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693971,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693971,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693971,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ran to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693971,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693972,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693972,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798693972,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":294,"completion_tokens":19,"total_tokens":313}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"word count\"], \"max_tokens\": 105, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Keep it as it is.\\n\\nUser: **bold**, \\\"quoted\\\", 1<2 & café to the last word</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-391","object":"chat.completion","created":1798693982,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"finish_reason":"stop"}],"usage":{"prompt_tokens":306,"completion_tokens":28,"total_tokens":334}}
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 102, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693992,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693992,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693992,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693993,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693993,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" space"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693993,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693993,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693993,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" has"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693994,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693994,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693994,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693994,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"‌"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ends"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693995,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693996,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"line"},"finish_reason":null}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693996,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-803","object":"chat.completion.chunk","created":1798693996,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}

        data: [DONE]

- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"space:\"], \"max_tokens\": 102, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693987,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693987,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693987,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693988,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" space :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693988,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693988,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" has "},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693989,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693989,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693989,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"‌"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693990,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693990,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693990,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ends with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"line"},"finish_reason":null}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-937","object":"chat.completion.chunk","created":1798693991,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}

        data: [DONE]

- stopcheck:
    cells: [odd-spacing stream]
    role: witness
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 102, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-684","object":"chat.completion","created":1798693999,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It opens with a space : it has  two ,‌ a tab and ends with a newline"},"finish_reason":"stop"}],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}
- stopcheck:
    cells: [opening-match whole, natural-end whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-520","object":"chat.completion","created":1798694004,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":22,"total_tokens":319}}
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Do\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-280","object":"chat.completion","created":1798694004,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":1,"total_tokens":298}}
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"END\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-454","object":"chat.completion","created":1798694007,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":12,"total_tokens":309}}
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-520","object":"chat.completion","created":1798694004,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":22,"total_tokens":319}}
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Enter\\u0000x\", \"\\r\\nIt\", \")\", \"null\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-707","object":"chat.completion","created":1798694009,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":16,"total_tokens":313}}
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": \"END\", \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-986","object":"chat.completion","created":1798694011,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":12,"total_tokens":309}}
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"\\n\\n\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-702","object":"chat.completion","created":1798694013,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":19,"total_tokens":316}}
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"S1\", \"S2\", \"S3\", \"S4\", \"was\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-976","object":"chat.completion","created":1798694015,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":9,"total_tokens":306}}
- stopcheck:
    cells: [counted-to-the-end stream, empty-stream stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 170, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" thirteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fourteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seventeen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eighteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" nineteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":23,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 170, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694017,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694018,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" thirteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fourteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seventeen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694019,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" eighteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" nineteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798694020,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":23,"total_tokens":321}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Count: one two three four five six seven eight nine ten eleven twelve thi\", \"hir\", \")\"], \"max_tokens\": 170, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-212","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-212","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":15,"total_tokens":313}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Co\\u0000x\", \"S2\", \"S3\", \"S4\", \" \"], \"max_tokens\": 170, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-474","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-474","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-474","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-474","object":"chat.completion.chunk","created":1798694022,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}

        data: [DONE]

- stopcheck:
    cells: [small-limit whole, tokens-unstreamed whole, unfinished-on-limit whole, empty-reply whole, empty-reply whole 0 list-order, empty-reply whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-891","object":"chat.completion","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [small-limit whole, tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-891","object":"chat.completion","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, empty-reply whole 0 unstreamed, match-on-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694023,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798694024,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven~~never~~\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-862","object":"chat.completion","created":1798694025,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven~~never~~\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694026,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694027,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694027,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-70","object":"chat.completion.chunk","created":1798694027,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"e\", \"Count: o\", \"ne\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-811","object":"chat.completion","created":1798694027,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-612","object":"chat.completion","created":1798694029,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"e\", \"Count: o\", \"ne\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-298","object":"chat.completion","created":1798694029,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ne\", \"Count: o\", \"e\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-511","object":"chat.completion","created":1798694027,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"e\", \"Count: o\", \"ne\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-788","object":"chat.completion.chunk","created":1798694069,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-788","object":"chat.completion.chunk","created":1798694069,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-788","object":"chat.completion.chunk","created":1798694069,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ne\", \"Count: o\", \"e\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-664","object":"chat.completion.chunk","created":1798694070,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-664","object":"chat.completion.chunk","created":1798694070,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-664","object":"chat.completion.chunk","created":1798694070,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ne\", \"Count: o\", \"e\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-493","object":"chat.completion","created":1798694070,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Count: o\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-44","object":"chat.completion","created":1798694070,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 170, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-81","object":"chat.completion","created":1798694074,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":23,"total_tokens":321}}
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"e\", \"Count: o\", \"ne\"], \"max_tokens\": 170, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-867","object":"chat.completion","created":1798694075,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 0 at-limit 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ne\", \"Count: o\", \"e\"], \"max_tokens\": 170, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-418","object":"chat.completion","created":1798694075,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [empty-reply whole 1 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ne\", \"Count: o\", \"e\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-614","object":"chat.completion","created":1798694029,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o"},"finish_reason":"stop"}],"usage":{"prompt_tokens":298,"completion_tokens":3,"total_tokens":301}}
- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694030,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694031,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694031,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-709","object":"chat.completion.chunk","created":1798694031,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

...
