# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: cold, protocol: openai-chat, model: SmolLM2-1.7B, version: '', scripted: false, recorded_at: '2026-12-29T03:57:00Z', release: 3}
  exchanges: 55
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
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: echoed
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t\r\n"
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: echoed
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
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
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: echoed
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      trims: " \t\r\n"
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: echoed
      stops:
      - [z, j]
      trims: " \t\r\n"
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: echoed
      stops:
      - [al, quiz, q]
      - [al, quiz, q]
      - [al, quiz, q]
      - [al, quiz, q]
      - [al, quiz, q]
      - [al, quiz, q]
      trims: " \t\r\n"
    earliest-wins-in-code whole unstreamed:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: echoed
      stops:
      - [al, quiz, q]
      trims: " \t\r\n"
      varies: [earliest-wins-in-code whole, unstreamed, stream, '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["al","quiz","q"],"modes":["whole"]}']
    earliest-wins-in-code whole list-order:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: echoed
      stops:
      - [q, quiz, al]
      trims: " \t\r\n"
      varies: [earliest-wins-in-code whole, list-order, whole, '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q","quiz","al"],"modes":["whole"]}']
    earliest-wins-in-code whole several-stops:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: echoed
      stops:
      - [q]
      trims: " \t\r\n"
      varies: [earliest-wins-in-code whole, several-stops, whole, '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q"],"modes":["whole"]}']
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: echoed
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t\r\n"
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 0
      way: echoed
      stops:
      - [o]
      trims: " \t\r\n"
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 0
      way: echoed
      stops:
      - ['112']
      trims: " \t\r\n"
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: echoed
      stops:
      - [END]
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
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"End\", \"1.5\", \"café\", \"ENDING\"], \"max_tokens\": 99, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the end of it, then 1x5 at the cafe and ENENDING here, ENDING again</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516654,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-677","object":"chat.completion.chunk","created":1798516655,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":299,"completion_tokens":18,"total_tokens":317}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Answer:\", \"no|so\", \"[mab]\", \"A*r\"], \"max_tokens\": 101, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-268","object":"chat.completion","created":1798516660,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"finish_reason":"stop"}],"usage":{"prompt_tokens":295,"completion_tokens":16,"total_tokens":311}}
- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\" END\", \"STOP \", \"\\nUser:\", \"two  words\"], \"max_tokens\": 110, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>theEND and STOPS, a User: with two words\\n**User:** not yet,\\nUser: yes and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516663,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516663,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516663,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516664,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two words"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" not yet,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798516665,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":302,"completion_tokens":23,"total_tokens":325}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"%20\", \"\\\\n\", \"&amp;\", \"\\\"END\\\"\"], \"max_tokens\": 85, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Tom & Jerry reach the END\\nof the path C:\\\\new and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516668,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516668,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u0026 Jerry"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516668,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" reach"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516668,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516668,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" path"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" C"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-92","object":"chat.completion.chunk","created":1798516669,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":292,"completion_tokens":13,"total_tokens":305}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"zz,or\", \"<b id=\\\"{{x}}\\\">&\", \"zz\\nthat\", \"zz one\"], \"max_tokens\": 90, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Use this or that one here: x<b id=\\\"{{x}}\\\">&y and then more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-651","object":"chat.completion","created":1798516673,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":17,"total_tokens":314}}
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 85, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Grüße, café \U0001F30A これで終終了です and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516677,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Gr\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516677,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ü\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516677,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ß\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516677,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"e\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516677,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516678,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516678,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516678,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" こ\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516679,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"れ\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516679,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"で\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516680,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"終\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516680,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-869\",\"object\":\"chat.completion.chunk\",\"created\":1798516680,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":303,\"completion_tokens\":22,\"total_tokens\":325}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 81, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The END of the day in 日本 \U0001F30A is a café \U0001F30A</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-850\",\"object\":\"chat.completion\",\"created\":1798516684,\"model\":\"SmolLM2-1.7B\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":295,\"completion_tokens\":19,\"total_tokens\":314}}\n"
- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"the quick brown fox jumps over the lazy dog and then runs home to eat\"], \"max_tokens\": 198, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516689,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"First ("},"finish_reason":null}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516690,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"the quick brown fox jumps over the lazy dog and then runs home to bed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516691,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"),"},"finish_reason":null}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516691,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" second"},"finish_reason":null}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516691,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ("},"finish_reason":null}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516692,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-624","object":"chat.completion.chunk","created":1798516692,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":316,"completion_tokens":35,"total_tokens":351}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"z\", \"j\"], \"max_tokens\": 75, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The band opens with: nu-jazz and then rests</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" band"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" nu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-856","object":"chat.completion.chunk","created":1798516695,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":288,"completion_tokens":8,"total_tokens":296}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole list-order, earliest-wins-in-code whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-843","object":"chat.completion","created":1798516702,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-732","object":"chat.completion","created":1798516699,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-333","object":"chat.completion","created":1798516703,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-811","object":"chat.completion","created":1798516705,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-554","object":"chat.completion","created":1798516706,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-554","object":"chat.completion","created":1798516708,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 2
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-92","object":"chat.completion","created":1798516710,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 2
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-747","object":"chat.completion","created":1798516712,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 2
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-618","object":"chat.completion","created":1798516713,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 3
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-357","object":"chat.completion","created":1798516714,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 3
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-645","object":"chat.completion","created":1798516716,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 3
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-873","object":"chat.completion","created":1798516717,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 4
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-648","object":"chat.completion","created":1798516719,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 4
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-526","object":"chat.completion","created":1798516720,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 4
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-349","object":"chat.completion","created":1798516721,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 5
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-298","object":"chat.completion","created":1798516724,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 5
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-928","object":"chat.completion","created":1798516725,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
    attempt: 5
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-518","object":"chat.completion","created":1798516726,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 79, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Run"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"```"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"print"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"(\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" equal"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\")"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516792,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"```"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"That"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":293,"completion_tokens":18,"total_tokens":311}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"al\", \"quiz\", \"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516789,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Run"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"```"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"print"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516790,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"(\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" equ"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798516791,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole unstreamed]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Run"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516793,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"```"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"print"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"(\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798516794,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\", \"quiz\", \"al\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-670","object":"chat.completion","created":1798516795,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [earliest-wins-in-code whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"q\"], \"max_tokens\": 79, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Run this:\\n```\\nprint(\\\"not equal\\\")\\n```\\nThat is it</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-788","object":"chat.completion","created":1798516796,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":293,"completion_tokens":10,"total_tokens":303}}
- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"ha-zebra\", \"ha-ha-ho\", \"ha-ha-ha-hum\", \"-hu\"], \"max_tokens\": 83, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>They all laughed and said:ha-ha-ha-ho and went home</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"They"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" all"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" said"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516728,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516729,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ha-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516729,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-789","object":"chat.completion.chunk","created":1798516729,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":292,"completion_tokens":13,"total_tokens":305}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"o\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>She gave me a thick book and then she left</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-397","object":"chat.completion","created":1798516730,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick b"},"finish_reason":"stop"}],"usage":{"prompt_tokens":286,"completion_tokens":6,"total_tokens":292}}
- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"112\"], \"max_tokens\": 97, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Not room 12 or 1102 or 11012 but room 1112 at the end of the hall</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516733,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516734,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" but"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798516735,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":307,"completion_tokens":25,"total_tokens":332}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"END\"], \"max_tokens\": 126, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>The log says data: [DONE] and goes on.\\n\\nHuman: hi, User: hi, ### Observation: then we END this</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516738,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516738,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" log"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516738,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" says"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ["},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" goes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516739,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Human"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516740,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Observation"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" we"},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-731","object":"chat.completion.chunk","created":1798516741,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":308,"completion_tokens":29,"total_tokens":337}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Al:\", \"END\", \"ran away\"], \"max_tokens\": 86, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Al! Alan and Ally met at the ENTRY, then ran to the EN</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516744,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516744,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516744,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516744,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516744,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" met"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTR"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516745,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516746,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ran to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516746,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516746,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516746,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-310","object":"chat.completion.chunk","created":1798516746,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":294,"completion_tokens":19,"total_tokens":313}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"word count\"], \"max_tokens\": 105, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Keep it as it is.\\n\\nUser: **bold**, \\\"quoted\\\", 1<2 & café to the last word</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-948","object":"chat.completion","created":1798516752,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"finish_reason":"stop"}],"usage":{"prompt_tokens":306,"completion_tokens":28,"total_tokens":334}}
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 102, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" space"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" has"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516759,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516760,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516760,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516760,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516760,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ends"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516760,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516761,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516761,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516761,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"line"},"finish_reason":null}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516761,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-240","object":"chat.completion.chunk","created":1798516761,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}

        data: [DONE]

- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"space:\"], \"max_tokens\": 102, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516755,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" opens with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" space :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" has "},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516756,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516757,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516757,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516757,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516757,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ends with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"line"},"finish_reason":null}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-866","object":"chat.completion.chunk","created":1798516758,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}

        data: [DONE]

- stopcheck:
    cells: [odd-spacing stream]
    role: witness
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 102, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text> It opens with a space : it has  two,\La\\ttab and ends with a newline\\n</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-966","object":"chat.completion","created":1798516764,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It opens with a space : it has  two , a tab and ends with a newline"},"finish_reason":"stop"}],"usage":{"prompt_tokens":300,"completion_tokens":22,"total_tokens":322}}
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-765","object":"chat.completion","created":1798516768,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":22,"total_tokens":319}}
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Do\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-643","object":"chat.completion","created":1798516768,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":1,"total_tokens":298}}
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"END\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-946","object":"chat.completion","created":1798516770,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":12,"total_tokens":309}}
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Enter\\u0000x\", \"\\r\\nIt\", \")\", \"null\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-329","object":"chat.completion","created":1798516772,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":16,"total_tokens":313}}
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": \"END\", \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-528","object":"chat.completion","created":1798516773,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":12,"total_tokens":309}}
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"\\n\\n\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-523","object":"chat.completion","created":1798516775,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":19,"total_tokens":316}}
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"S1\", \"S2\", \"S3\", \"S4\", \"was\"], \"max_tokens\": 93, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Do Not Enter, it is\\nIt was open,END of it;null and\\n\\nmore text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-520","object":"chat.completion","created":1798516776,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"finish_reason":"stop"}],"usage":{"prompt_tokens":297,"completion_tokens":9,"total_tokens":306}}
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-804","object":"chat.completion","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-804","object":"chat.completion","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516778,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-949","object":"chat.completion.chunk","created":1798516779,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven~~never~~\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-169","object":"chat.completion","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven"},"finish_reason":"length"}],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven~~never~~\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516780,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37837/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"seven\"], \"max_tokens\": 9, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Count"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516781,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-558","object":"chat.completion.chunk","created":1798516782,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":298,"completion_tokens":9,"total_tokens":307}}

        data: [DONE]

...
