# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-31T02:56:51Z', release: 4}
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T06:40:29Z', release: 4}
  exchanges: 71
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
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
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
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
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
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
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
    tokens-at-limit stream:
      fingerprint: cb483f595977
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
      known: [fail, '', held-text-lost]
    unfinished-on-limit stream 0 counter-test:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - ['#']
      varies: {cell: unfinished-on-limit stream, attempt: 0, code: counter-test, mode: stream}
    empty-stream stream:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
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
interactions:
- stopcheck:
    cells: [near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-j9tw5vtDbsX1Wa4TgyOSeyEb5wgNbLcO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.122,"prompt_per_token_ms":0.05957009345794392,"prompt_per_second":16786.94697207405,"predicted_n":16,"predicted_ms":29.861,"predicted_per_token_ms":1.9907333333333335,"predicted_per_second":502.32745052074614}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.291,"prompt_per_token_ms":2.291,"prompt_per_second":436.4906154517678,"predicted_n":12,"predicted_ms":15.112,"predicted_per_token_ms":1.3738181818181818,"predicted_per_second":727.8983589200635}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-N0opxTn0YegqFcDuwJB1lpoB0JKYjhxl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.291,"prompt_per_token_ms":2.291,"prompt_per_second":436.4906154517678,"predicted_n":12,"predicted_ms":15.112,"predicted_per_token_ms":1.3738181818181818,"predicted_per_second":727.8983589200635}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-baSyJ30oxax4Bh2wv8E2QgqKoDwjbhog","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.046,"prompt_per_token_ms":0.05621806853582555,"prompt_per_second":17787.875429458054,"predicted_n":15,"predicted_ms":13.978,"predicted_per_token_ms":0.9984285714285714,"predicted_per_second":1001.5739018457577}}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vho2pZv0AXp63mJZ8cxbgYAZYEHfl4lo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.841,"prompt_per_token_ms":1.841,"prompt_per_second":543.1830526887561,"predicted_n":11,"predicted_ms":13.931,"predicted_per_token_ms":1.3931,"predicted_per_second":717.8235589692054}}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-HbC20gGkWTlEeeuSDQDJ8F7tSL3e2oy9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.528,"prompt_per_token_ms":0.07329595015576323,"prompt_per_second":13643.318599115948,"predicted_n":19,"predicted_ms":36.115,"predicted_per_token_ms":2.006388888888889,"predicted_per_second":498.4078637685172}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-UWHQvR4HbgtN4urTQhj2hNlwRGbmpdq0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.087,"prompt_per_token_ms":2.087,"prompt_per_second":479.15668423574505,"predicted_n":15,"predicted_ms":8.436,"predicted_per_token_ms":0.6025714285714285,"predicted_per_second":1659.5542911332386}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-xVyPjRM4aQZTESPQsJcoDm78hb7dq8Yu","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":36.589,"prompt_per_token_ms":0.11398442367601246,"prompt_per_second":8773.128535898768,"predicted_n":35,"predicted_ms":25.301,"predicted_per_token_ms":0.7441470588235294,"predicted_per_second":1343.8204023556382}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gmrJoM5YrRfyHmpdjbKXNIztwyPWr4L6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.448,"prompt_per_token_ms":1.448,"prompt_per_second":690.6077348066299,"predicted_n":32,"predicted_ms":15.406,"predicted_per_token_ms":0.4969677419354839,"predicted_per_second":2012.203037777489}}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-YP48U5XzkTdC3vlV8b9uijbC93yqyiAd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":19.004,"prompt_per_token_ms":19.004,"prompt_per_second":52.62050094716901,"predicted_n":35,"predicted_ms":28.472,"predicted_per_token_ms":0.8374117647058824,"predicted_per_second":1194.1556617027254}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.247,"prompt_per_token_ms":2.247,"prompt_per_second":445.03782821539835,"predicted_n":32,"predicted_ms":15.382,"predicted_per_token_ms":0.4961935483870968,"predicted_per_second":2015.3426082434014}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-wdTLi15bpT2dSZm5gqdkiWFpWM4AGxoa","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.247,"prompt_per_token_ms":2.247,"prompt_per_second":445.03782821539835,"predicted_n":32,"predicted_ms":15.382,"predicted_per_token_ms":0.4961935483870968,"predicted_per_second":2015.3426082434014}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-UgDIvgXqR9tfTYdx5zkVHOQt2J0BslGf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":36.256,"prompt_per_token_ms":0.11294704049844237,"prompt_per_second":8853.706972639011,"predicted_n":14,"predicted_ms":9.345,"predicted_per_token_ms":0.7188461538461539,"predicted_per_second":1391.1182450508293}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.361,"prompt_per_token_ms":1.361,"prompt_per_second":734.7538574577517,"predicted_n":11,"predicted_ms":6.235,"predicted_per_token_ms":0.6235,"predicted_per_second":1603.8492381716117}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-63L00phTadiIKLryR7Da233fRGmAeNja","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.361,"prompt_per_token_ms":1.361,"prompt_per_second":734.7538574577517,"predicted_n":11,"predicted_ms":6.235,"predicted_per_token_ms":0.6235,"predicted_per_second":1603.8492381716117}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EVyTpe7Q0pdKz3jJWR5U3VIqvOkQ2PXf","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.956,"prompt_per_token_ms":0.05905295950155763,"prompt_per_second":16933.952310614055,"predicted_n":13,"predicted_ms":6.346,"predicted_per_token_ms":0.5288333333333334,"predicted_per_second":1890.9549322407815}}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-hB1M7vKW8mq0FAHTREc5uPFdf53xaIZD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.824,"prompt_per_token_ms":0.824,"prompt_per_second":1213.5922330097087,"predicted_n":9,"predicted_ms":3.67,"predicted_per_token_ms":0.45875,"predicted_per_second":2179.8365122615805}}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685813,\"id\":\"chatcmpl-0vzgo8fLX5R0whCaQh8Itek6RQoqPm4c\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":19.062,\"prompt_per_token_ms\":0.05938317757009346,\"prompt_per_second\":16839.78596159899,\"predicted_n\":8,\"predicted_ms\":7.817,\"predicted_per_token_ms\":1.1167142857142858,\"predicted_per_second\":895.4842011001663}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.456,\"prompt_per_token_ms\":1.456,\"prompt_per_second\":686.8131868131868,\"predicted_n\":4,\"predicted_ms\":2.821,\"predicted_per_token_ms\":0.9403333333333334,\"predicted_per_second\":1063.452676355902}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685813,\"id\":\"chatcmpl-3RXQquxVZ1QiawKFM3yiLqU0vsnP9job\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.456,\"prompt_per_token_ms\":1.456,\"prompt_per_second\":686.8131868131868,\"predicted_n\":4,\"predicted_ms\":2.821,\"predicted_per_token_ms\":0.9403333333333334,\"predicted_per_second\":1063.452676355902}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798685813,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-plIB4uKTgi2ntF7DfeU3CTxMI0YNqojn\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":20.742,\"prompt_per_token_ms\":0.06461682242990655,\"prompt_per_second\":15475.84610934336,\"predicted_n\":13,\"predicted_ms\":8.938,\"predicted_per_token_ms\":0.7448333333333333,\"predicted_per_second\":1342.582233161781}}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798685813,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-gCHzIyBS8vfa9hfdGI7R6BJqJihT9tmU\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":0.923,\"prompt_per_token_ms\":0.923,\"prompt_per_second\":1083.4236186348862,\"predicted_n\":12,\"predicted_ms\":27.196,\"predicted_per_token_ms\":2.4723636363636365,\"predicted_per_second\":404.47124577143694}}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-HDaWXEEpVfZZl1weg43JLsyRD6WfCr5d","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.559,"prompt_per_token_ms":0.05470093457943925,"prompt_per_second":18281.2233042884,"predicted_n":35,"predicted_ms":38.111,"predicted_per_token_ms":1.1209117647058822,"predicted_per_second":892.1308808480492}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.085,"prompt_per_token_ms":3.085,"prompt_per_second":324.14910858995137,"predicted_n":32,"predicted_ms":62.634,"predicted_per_token_ms":2.020451612903226,"predicted_per_second":494.93885110323464}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-ysHkupb4Vh72KQctlnnpz4V0d7fcU5yC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.085,"prompt_per_token_ms":3.085,"prompt_per_second":324.14910858995137,"predicted_n":32,"predicted_ms":62.634,"predicted_per_token_ms":2.020451612903226,"predicted_per_second":494.93885110323464}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-lfUI28QbZloelsC3vCWDLrdgAtnEZRal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":17.419,"prompt_per_token_ms":0.054434375,"prompt_per_second":18370.744589241633,"predicted_n":9,"predicted_ms":6.047,"predicted_per_token_ms":0.755875,"predicted_per_second":1322.9700678022161}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.011,"prompt_per_token_ms":3.011,"prompt_per_second":332.1155762205247,"predicted_n":5,"predicted_ms":7.163,"predicted_per_token_ms":1.79075,"predicted_per_second":558.425240820885}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-MNzfAycC5rMMvCH1p1MU4dF8vqWpEyjx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.011,"prompt_per_token_ms":3.011,"prompt_per_second":332.1155762205247,"predicted_n":5,"predicted_ms":7.163,"predicted_per_token_ms":1.79075,"predicted_per_second":558.425240820885}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-qXuooNLOhEFDL5fEm5TPU748UvFgfAkx","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":21.809,"prompt_per_token_ms":0.06815312500000001,"prompt_per_second":14672.841487459304,"predicted_n":15,"predicted_ms":17.735,"predicted_per_token_ms":1.2667857142857142,"predicted_per_second":789.3994925288977}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-6nZgnT484glWX191PI2aXoTqya6nqd8z","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.588,"prompt_per_token_ms":1.588,"prompt_per_second":629.7229219143577,"predicted_n":8,"predicted_ms":8.075,"predicted_per_token_ms":1.1535714285714285,"predicted_per_second":866.8730650154799}}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-Pe3uHvvfvqYzUGi065JoHabBGrUDxRze","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.053,"prompt_per_token_ms":0.06558566978193146,"prompt_per_second":15247.233173419465,"predicted_n":11,"predicted_ms":13.34,"predicted_per_token_ms":1.334,"predicted_per_second":749.6251874062968}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.263,"prompt_per_token_ms":1.263,"prompt_per_second":791.7656373713381,"predicted_n":7,"predicted_ms":14.205,"predicted_per_token_ms":2.3675,"predicted_per_second":422.3864836325237}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-15j0GJBzXiQPbjFJWH0l08L6dlDAvhwR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.263,"prompt_per_token_ms":1.263,"prompt_per_second":791.7656373713381,"predicted_n":7,"predicted_ms":14.205,"predicted_per_token_ms":2.3675,"predicted_per_second":422.3864836325237}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-odqHus7iNOWiDKEZ0v02uqr9VDMSsmDB","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.103,"prompt_per_token_ms":0.06885669781931465,"prompt_per_second":14522.915441342804,"predicted_n":11,"predicted_ms":10.351,"predicted_per_token_ms":1.0351000000000001,"predicted_per_second":966.090232827746}}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798685813,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dGtr9QwxMGgXdXOqVSGELnoQbPqK8OxQ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.025,"prompt_per_token_ms":2.025,"prompt_per_second":493.8271604938272,"predicted_n":6,"predicted_ms":6.099,"predicted_per_token_ms":1.2198,"predicted_per_second":819.8065256599442}}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685813,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685813,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-9JdUAt6Pfo4X03Uz2IRSdnKYdvhRUscb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.517,"prompt_per_token_ms":0.07637694704049844,"prompt_per_second":13092.95590814537,"predicted_n":17,"predicted_ms":59.317,"predicted_per_token_ms":3.7073125,"predicted_per_second":269.737174840265}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.942,"prompt_per_token_ms":1.942,"prompt_per_second":514.9330587023687,"predicted_n":10,"predicted_ms":12.675,"predicted_per_token_ms":1.4083333333333334,"predicted_per_second":710.059171597633}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-BeAe72eFI6Q24eMO7nbDOemVzSQbOG9P","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.942,"prompt_per_token_ms":1.942,"prompt_per_second":514.9330587023687,"predicted_n":10,"predicted_ms":12.675,"predicted_per_token_ms":1.4083333333333334,"predicted_per_second":710.059171597633}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685813,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-MAfJxmc5e8DXFQUFEJXSnBKILcfu3KI6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.644,"prompt_per_token_ms":0.07988785046728972,"prompt_per_second":12517.547964436128,"predicted_n":22,"predicted_ms":46.358,"predicted_per_token_ms":2.2075238095238094,"predicted_per_second":452.9962466025282}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.043,"prompt_per_token_ms":3.043,"prompt_per_second":328.62306933946763,"predicted_n":20,"predicted_ms":117.71,"predicted_per_token_ms":6.195263157894736,"predicted_per_second":161.41364370062018}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-H661mGpuHT7nNzm3qqCTEjMuFdGLAlki","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.043,"prompt_per_token_ms":3.043,"prompt_per_second":328.62306933946763,"predicted_n":20,"predicted_ms":117.71,"predicted_per_token_ms":6.195263157894736,"predicted_per_second":161.41364370062018}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"}}],"created":1798612837,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-hUM8EgPKVoezaoD67kx13LK9UcY7HrGg","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":37.46,"prompt_per_token_ms":0.11669781931464175,"prompt_per_second":8569.140416444206,"predicted_n":16,"predicted_ms":22.617,"predicted_per_token_ms":1.5078,"predicted_per_second":663.2179334129195}}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we "}}],"created":1798612837,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-1956VTRgMdqyJBl6LnkR9OT6AmJNgxdX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.856,"prompt_per_token_ms":7.856,"prompt_per_second":127.29124236252547,"predicted_n":10,"predicted_ms":52.872,"predicted_per_token_ms":5.874666666666666,"predicted_per_second":170.2224239673173}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}],"created":1798612837,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ccyW7GyE5xw9KVxhN1uwiwNCX1rSq1qq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":35.888,"prompt_per_token_ms":0.1118006230529595,"prompt_per_second":8944.493981275078,"predicted_n":18,"predicted_ms":20.466,"predicted_per_token_ms":1.2038823529411766,"predicted_per_second":830.6459493794586}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we "}}],"created":1798612837,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Rj5vewvhQ6B8dflRZKJ8pP0OyyEXnxzT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":28.164,"prompt_per_token_ms":28.164,"prompt_per_second":35.506320124982246,"predicted_n":12,"predicted_ms":11.878,"predicted_per_token_ms":1.0798181818181818,"predicted_per_second":926.0818319582421}}'
- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-ha74KDwObIjWOzcnWNwFBRe7c0CMbEok","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.525,"prompt_per_token_ms":0.057710280373831774,"prompt_per_second":17327.935222672066,"predicted_n":14,"predicted_ms":32.711,"predicted_per_token_ms":2.516230769230769,"predicted_per_second":397.41982819235125}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-yxqaqFkL3NWxka4z3pwvCWAaDs69cge1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.801,"prompt_per_token_ms":1.801,"prompt_per_second":555.247084952804,"predicted_n":14,"predicted_ms":11.997,"predicted_per_token_ms":0.9228461538461539,"predicted_per_second":1083.6042343919314}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-LbYbQTIjP3NeoqydnE1r0Kgr56o71Oam","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.098,"prompt_per_token_ms":0.05326479750778816,"prompt_per_second":18774.125628728507,"predicted_n":20,"predicted_ms":15.174,"predicted_per_token_ms":0.7986315789473684,"predicted_per_second":1252.1418215368394}}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-TOUF1ASgLJvvsq1bQkfOtvLXFz8pmSqR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.825,"prompt_per_token_ms":1.825,"prompt_per_second":547.945205479452,"predicted_n":20,"predicted_ms":6.811,"predicted_per_token_ms":0.35847368421052633,"predicted_per_second":2789.6050506533547}}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685814,\"id\":\"chatcmpl-3nxDFBp0Df4Q7cxhV08hVjX8JdTLXF1r\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":38.303,\"prompt_per_token_ms\":0.1193239875389408,\"prompt_per_second\":8380.54460486124,\"predicted_n\":21,\"predicted_ms\":15.88,\"predicted_per_token_ms\":0.794,\"predicted_per_second\":1259.4458438287152}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685814,\"id\":\"chatcmpl-ALr1ZlOw0OoaKWIHHy4UV0p3aTdAOAYG\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.499,\"prompt_per_token_ms\":1.499,\"prompt_per_second\":667.11140760507,\"predicted_n\":21,\"predicted_ms\":25.15,\"predicted_per_token_ms\":1.2574999999999998,\"predicted_per_second\":795.2286282306163}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, natural-end whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7hAoShRLpietuxmiknyR8stSXi9UGXVT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":38.502,"prompt_per_token_ms":0.11994392523364487,"prompt_per_second":8337.229234844943,"predicted_n":18,"predicted_ms":14.241,"predicted_per_token_ms":0.8377058823529412,"predicted_per_second":1193.7363949160874}}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VUdF6xa95Q1UC56C7qEB0iwdOiSbCaDa","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.477,"prompt_per_token_ms":1.477,"prompt_per_second":677.0480704129993,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-bZHYakhBsdKurXyPPX9RYgGj8KXFpLiW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.213,"prompt_per_token_ms":3.213,"prompt_per_second":311.2356053532524,"predicted_n":10,"predicted_ms":8.771,"predicted_per_token_ms":0.9745555555555556,"predicted_per_second":1026.108767529358}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OG6DLqXfEEYVjRMct28bdKAjpQgC7znB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.952,"prompt_per_token_ms":0.952,"prompt_per_second":1050.420168067227,"predicted_n":18,"predicted_ms":10.528,"predicted_per_token_ms":0.6192941176470589,"predicted_per_second":1614.741641337386}}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Vv9s7dMASHhw02TuQjhfGtr8T7l9U7wK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.31,"prompt_per_token_ms":1.31,"prompt_per_second":763.3587786259542,"predicted_n":12,"predicted_ms":27.513,"predicted_per_token_ms":2.501181818181818,"predicted_per_second":399.8109984371024}}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-YK7c453L1YXlAEUYk0Ao8d3pE5V6uBVC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":16.924,"prompt_per_token_ms":0.0527227414330218,"prompt_per_second":18967.14724651383,"predicted_n":10,"predicted_ms":6.17,"predicted_per_token_ms":0.6855555555555556,"predicted_per_second":1458.6709886547812}}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-uDvsoEj0zV94ewdmQrcPhCaSSFvJfYmK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.096,"prompt_per_token_ms":1.096,"prompt_per_second":912.4087591240875,"predicted_n":15,"predicted_ms":28.868,"predicted_per_token_ms":2.062,"predicted_per_second":484.9660523763337}}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KoKpT0mFVyASUvzpNxozmk1gesphf7KU","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.971,"prompt_per_token_ms":0.971,"prompt_per_second":1029.8661174047375,"predicted_n":8,"predicted_ms":3.522,"predicted_per_token_ms":0.5031428571428571,"predicted_per_second":1987.5070982396364}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4FR0zeZFGmsrrbpJZkqMVyvdLn4j5hOo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.521,"prompt_per_token_ms":1.521,"prompt_per_second":657.4621959237344,"predicted_n":9,"predicted_ms":6.666,"predicted_per_token_ms":0.83325,"predicted_per_second":1200.1200120012002}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-zD7ls5Mgv0kIgt26g4G3G94UtvAd0D6A","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.872,"prompt_per_token_ms":1.872,"prompt_per_second":534.1880341880342,"predicted_n":9,"predicted_ms":5.413,"predicted_per_token_ms":0.676625,"predicted_per_second":1477.9235174579715}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-alRPvWEGdoFrjouMrZJT7wlMV7u0W0aY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.819,"prompt_per_token_ms":1.819,"prompt_per_second":549.7526113249038,"predicted_n":9,"predicted_ms":6.091,"predicted_per_token_ms":0.761375,"predicted_per_second":1313.4132326383187}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-C8uvqgJ9jZ1u8BAbOFlJ1xLXkmjyD4Ju","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.735,"prompt_per_token_ms":1.735,"prompt_per_second":576.3688760806916,"predicted_n":9,"predicted_ms":5.399,"predicted_per_token_ms":0.674875,"predicted_per_second":1481.7558807186515}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-Gzyav5ylVSHYqz6T19KGDAFZpHw8YjyJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.059,"prompt_per_token_ms":2.059,"prompt_per_second":485.67265662943174,"predicted_n":9,"predicted_ms":7.138,"predicted_per_token_ms":0.89225,"predicted_per_second":1120.7621182404034}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ZmyQsmQPq4TxqypWcVhlRPW1t0h9FioF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.33,"prompt_per_token_ms":1.33,"prompt_per_second":751.8796992481202,"predicted_n":9,"predicted_ms":9.361,"predicted_per_token_ms":1.170125,"predicted_per_second":854.6095502617242}}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-x5f9VbrxqEgmTgIuEpjP1yWKW0M5Wvpu","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.804,"prompt_per_token_ms":0.804,"prompt_per_second":1243.7810945273632,"predicted_n":9,"predicted_ms":8.475,"predicted_per_token_ms":1.059375,"predicted_per_second":943.9528023598821}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-lIcPsVLMgIhPXht4rbT9LQ0yPdbXhJME","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.182,"prompt_per_token_ms":1.182,"prompt_per_second":846.0236886632827,"predicted_n":9,"predicted_ms":3.731,"predicted_per_token_ms":0.466375,"predicted_per_second":2144.1972661484856}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-OfRiLkBd3rWqYqAiMx2pgFC5sTbazOkz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.583,"prompt_per_token_ms":0.05477570093457943,"prompt_per_second":18256.270261047604,"predicted_n":27,"predicted_ms":23.012,"predicted_per_token_ms":0.8850769230769231,"predicted_per_second":1129.8452981053363}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-U6oyAIhyURsRDPhMPXAVZkFvFUzHhnCN","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-U6oyAIhyURsRDPhMPXAVZkFvFUzHhnCN","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-U6oyAIhyURsRDPhMPXAVZkFvFUzHhnCN","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.971,"prompt_per_token_ms":0.971,"prompt_per_second":1029.8661174047375,"predicted_n":14,"predicted_ms":34.42,"predicted_per_token_ms":2.647692307692308,"predicted_per_second":377.6873910517141}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.472,"prompt_per_token_ms":1.472,"prompt_per_second":679.3478260869565,"predicted_n":9,"predicted_ms":6.839,"predicted_per_token_ms":0.854875,"predicted_per_second":1169.7616610615587}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-JuAVcWwnpCNMsoPOUyatsMHXUD0YNVgr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.472,"prompt_per_token_ms":1.472,"prompt_per_second":679.3478260869565,"predicted_n":9,"predicted_ms":6.839,"predicted_per_token_ms":0.854875,"predicted_per_second":1169.7616610615587}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" neighbo"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"urs"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compose"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" awkward"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pause"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-Gca0XVSitHCkBXZf39nzR404ZeWDFA1A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":23.122,"prompt_per_token_ms":0.07225625,"prompt_per_second":13839.633249718881,"predicted_n":27,"predicted_ms":27.223,"predicted_per_token_ms":1.0470384615384616,"predicted_per_second":955.0747529662418}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game opens on a song that the neighbours composed for their first son, and"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.491,"prompt_per_token_ms":4.491,"prompt_per_second":222.66755733689604,"predicted_n":22,"predicted_ms":26.211,"predicted_per_token_ms":1.248142857142857,"predicted_per_second":801.1903399336156}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685813,"id":"chatcmpl-wvsh3QnI4zDLUZk6pkmBgjhyksUu25fY","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.491,"prompt_per_token_ms":4.491,"prompt_per_second":222.66755733689604,"predicted_n":22,"predicted_ms":26.211,"predicted_per_token_ms":1.248142857142857,"predicted_per_second":801.1903399336156}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-Ha58ctwGQjnqDqDQnk829jRCuxIOysW3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":58.811,"prompt_per_token_ms":0.18321183800623053,"prompt_per_second":5458.162588631379,"predicted_n":26,"predicted_ms":83.204,"predicted_per_token_ms":3.3281599999999996,"predicted_per_second":300.4663237344359}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in room"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.281,"prompt_per_token_ms":2.281,"prompt_per_second":438.4042086804033,"predicted_n":23,"predicted_ms":36.27,"predicted_per_token_ms":1.6486363636363637,"predicted_per_second":606.5618968844775}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-Bo2iEPM82AVMWLumVUcRLi2Lsl5ZzOOv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.281,"prompt_per_token_ms":2.281,"prompt_per_second":438.4042086804033,"predicted_n":23,"predicted_ms":36.27,"predicted_per_token_ms":1.6486363636363637,"predicted_per_second":606.5618968844775}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-lgCqEdlE8CNjXINBybaJrXEArIehpfcV","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.219,"prompt_per_token_ms":0.06921806853582554,"prompt_per_second":14447.094828750169,"predicted_n":20,"predicted_ms":7.687,"predicted_per_token_ms":0.4045789473684211,"predicted_per_second":2471.7054767789773}}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7WLNJKWzXuySpe41yUwegQtfbd8b50e7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.102,"prompt_per_token_ms":1.102,"prompt_per_second":907.4410163339383,"predicted_n":12,"predicted_ms":6.104,"predicted_per_token_ms":0.5549090909090909,"predicted_per_second":1802.096985583224}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-cJ92m2JgCVTUBh2JHoe4nwQ8JavZfXtt","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.333,"prompt_per_token_ms":0.06022741433021806,"prompt_per_second":16603.734547147367,"predicted_n":27,"predicted_ms":26.79,"predicted_per_token_ms":1.0303846153846155,"predicted_per_second":970.5113848450914}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685814,"id":"chatcmpl-lKwhGdbibwTYmEh8oK2n9YPXn7on4vxC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685814,"id":"chatcmpl-lKwhGdbibwTYmEh8oK2n9YPXn7on4vxC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685814,"id":"chatcmpl-lKwhGdbibwTYmEh8oK2n9YPXn7on4vxC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685814,"id":"chatcmpl-lKwhGdbibwTYmEh8oK2n9YPXn7on4vxC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.923,"prompt_per_token_ms":1.923,"prompt_per_second":520.0208008320333,"predicted_n":2,"predicted_ms":1.765,"predicted_per_token_ms":1.765,"predicted_per_second":566.57223796034}}

        data: [DONE]

- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7bhrxUQpBMHbpWeK0msSAw9ZIIBdvHqZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.87,"prompt_per_token_ms":0.87,"prompt_per_second":1149.4252873563219,"predicted_n":9,"predicted_ms":6.422,"predicted_per_token_ms":0.80275,"predicted_per_second":1245.7178449081284}}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685814,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3nPKAey9zvL4MkZ89uob3t345bcJGfHt","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.397,"prompt_per_token_ms":1.397,"prompt_per_second":715.8196134574088,"predicted_n":2,"predicted_ms":0.682,"predicted_per_token_ms":0.682,"predicted_per_second":1466.275659824047}}'
...
