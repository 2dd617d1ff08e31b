# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-31T04:59:19Z', release: 4}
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693160,"id":"chatcmpl-imnaDntCwkTDXU0gB6Fl9V95OZZxOsal","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":55.442,"prompt_per_token_ms":0.1727165109034268,"prompt_per_second":5789.834421557664,"predicted_n":16,"predicted_ms":16.359,"predicted_per_token_ms":1.0906,"predicted_per_second":916.9264624977076}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.341,"prompt_per_token_ms":1.341,"prompt_per_second":745.7121551081283,"predicted_n":12,"predicted_ms":8.67,"predicted_per_token_ms":0.7881818181818182,"predicted_per_second":1268.742791234141}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693160,"id":"chatcmpl-203S9ZKoVN7cE7mjnJnYljjKyRoVEgJ8","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.341,"prompt_per_token_ms":1.341,"prompt_per_second":745.7121551081283,"predicted_n":12,"predicted_ms":8.67,"predicted_per_token_ms":0.7881818181818182,"predicted_per_second":1268.742791234141}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798693160,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-jtZWADKTHb5gDR20s9KPDsI7t2hJGyJz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":55.175,"prompt_per_token_ms":0.1718847352024922,"prompt_per_second":5817.852288173992,"predicted_n":15,"predicted_ms":14.976,"predicted_per_token_ms":1.0697142857142858,"predicted_per_second":934.8290598290598}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798693160,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-t2qL2gSYy0bmzpeiG9fLyd5Bk7im2TQN","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.135,"prompt_per_token_ms":1.135,"prompt_per_second":881.0572687224669,"predicted_n":11,"predicted_ms":8.672,"predicted_per_token_ms":0.8672000000000001,"predicted_per_second":1153.1365313653137}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-YBeJ1u8jENtRwTZY2QSEXPrPfYY2mSCm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.552,"prompt_per_token_ms":0.07648598130841121,"prompt_per_second":13074.291300097751,"predicted_n":19,"predicted_ms":13.438,"predicted_per_token_ms":0.7465555555555556,"predicted_per_second":1339.4850424170263}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-J59UGD5O50j3fRrBrhUgtR0LCE8D9d9V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.624,"prompt_per_token_ms":1.624,"prompt_per_second":615.7635467980296,"predicted_n":15,"predicted_ms":16.234,"predicted_per_token_ms":1.1595714285714287,"predicted_per_second":862.3875816188246}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798693160,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-vWFBOIq5eEbbZXENeqL60FEfMVMCZOoy","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":27.129,"prompt_per_token_ms":0.08451401869158878,"prompt_per_second":11832.356518854362,"predicted_n":35,"predicted_ms":56.442,"predicted_per_token_ms":1.6600588235294118,"predicted_per_second":602.388292406364}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pc9G4kIW1Eko6GG8Yix67LelQQCvKlGC","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":30.751,"prompt_per_token_ms":30.751,"prompt_per_second":32.519267666092155,"predicted_n":32,"predicted_ms":29.268,"predicted_per_token_ms":0.9441290322580645,"predicted_per_second":1059.177258439251}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-kzuoObRmVuasEQae8fCocYlS5pvc1QGy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":27.387,"prompt_per_token_ms":27.387,"prompt_per_second":36.513674371051955,"predicted_n":35,"predicted_ms":55.979,"predicted_per_token_ms":1.6464411764705882,"predicted_per_second":607.3706211257793}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.65,"prompt_per_token_ms":2.65,"prompt_per_second":377.35849056603774,"predicted_n":32,"predicted_ms":63.571,"predicted_per_token_ms":2.0506774193548387,"predicted_per_second":487.6437369240692}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-plcXcZcOqKtdh3VeY1SgSRHDlsg7asNV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.65,"prompt_per_token_ms":2.65,"prompt_per_second":377.35849056603774,"predicted_n":32,"predicted_ms":63.571,"predicted_per_token_ms":2.0506774193548387,"predicted_per_second":487.6437369240692}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693160,"id":"chatcmpl-G9FIyPp6TLKY3E3XXDq4oc51wDZGJlaS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":29.342,"prompt_per_token_ms":0.09140809968847352,"prompt_per_second":10939.949560357169,"predicted_n":14,"predicted_ms":12.196,"predicted_per_token_ms":0.9381538461538461,"predicted_per_second":1065.923253525746}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.289,"prompt_per_token_ms":1.289,"prompt_per_second":775.7951900698216,"predicted_n":11,"predicted_ms":8.101,"predicted_per_token_ms":0.8101,"predicted_per_second":1234.4155042587333}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693160,"id":"chatcmpl-6Sn8T3G6R8EzioXZje0kV8qqIS5URPuA","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.289,"prompt_per_token_ms":1.289,"prompt_per_second":775.7951900698216,"predicted_n":11,"predicted_ms":8.101,"predicted_per_token_ms":0.8101,"predicted_per_second":1234.4155042587333}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Wc6TUXgXdMHrn1zEiajJRbrqxF9aMETr","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":30.889,"prompt_per_token_ms":0.09622741433021807,"prompt_per_second":10392.04894946421,"predicted_n":13,"predicted_ms":17.121,"predicted_per_token_ms":1.42675,"predicted_per_second":700.8936393902226}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ntlqFEfdYnt4PeheiL3jStQLYm2LpDdv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.414,"prompt_per_token_ms":1.414,"prompt_per_second":707.2135785007073,"predicted_n":9,"predicted_ms":6.604,"predicted_per_token_ms":0.8255,"predicted_per_second":1211.3870381586917}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798693161,\"id\":\"chatcmpl-OAPsDHnnCeIUBsukLJpzERgWy3G4GLub\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":27.328,\"prompt_per_token_ms\":0.08513395638629283,\"prompt_per_second\":11746.194379391101,\"predicted_n\":8,\"predicted_ms\":8.966,\"predicted_per_token_ms\":1.2808571428571427,\"predicted_per_second\":780.7271916127594}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.382,\"prompt_per_token_ms\":1.382,\"prompt_per_second\":723.589001447178,\"predicted_n\":4,\"predicted_ms\":2.914,\"predicted_per_token_ms\":0.9713333333333334,\"predicted_per_second\":1029.5126973232668}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798693161,\"id\":\"chatcmpl-DO6rFE0jS7QIDx7VpI0WrFmyttWpb3SU\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.382,\"prompt_per_token_ms\":1.382,\"prompt_per_second\":723.589001447178,\"predicted_n\":4,\"predicted_ms\":2.914,\"predicted_per_token_ms\":0.9713333333333334,\"predicted_per_second\":1029.5126973232668}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798693161,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-lHpqrqJOBeVM9BajhpanrZtDs8eiZwvP\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":27.745,\"prompt_per_token_ms\":0.08643302180685358,\"prompt_per_second\":11569.652189583709,\"predicted_n\":13,\"predicted_ms\":8.444,\"predicted_per_token_ms\":0.7036666666666668,\"predicted_per_second\":1421.1274277593557}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798693161,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-oI4bQedkoIWTa8Qje62d23cCWfG8GLBY\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.027,\"prompt_per_token_ms\":2.027,\"prompt_per_second\":493.33991119881597,\"predicted_n\":12,\"predicted_ms\":15.339,\"predicted_per_token_ms\":1.3944545454545454,\"predicted_per_second\":717.1262794184756}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-2NB9kOXWDcI6xg9n2QwG7GFXYMOA4uVX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":28.998,"prompt_per_token_ms":0.09033644859813085,"prompt_per_second":11069.728946823918,"predicted_n":35,"predicted_ms":65.332,"predicted_per_token_ms":1.9215294117647057,"predicted_per_second":520.4187840568176}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.839,"prompt_per_token_ms":1.839,"prompt_per_second":543.7737901033171,"predicted_n":32,"predicted_ms":50.28,"predicted_per_token_ms":1.6219354838709679,"predicted_per_second":616.5473349244231}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-d9KQ8lxeHehD9wpKNdevtNbV55Uld1Wd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.839,"prompt_per_token_ms":1.839,"prompt_per_second":543.7737901033171,"predicted_n":32,"predicted_ms":50.28,"predicted_per_token_ms":1.6219354838709679,"predicted_per_second":616.5473349244231}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-0X94IsuvqL7i2bdX5DtnwM8OOJhlLnyW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":30.954,"prompt_per_token_ms":0.09642990654205608,"prompt_per_second":10370.226788137235,"predicted_n":9,"predicted_ms":11.165,"predicted_per_token_ms":1.395625,"predicted_per_second":716.524854455889}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.318,"prompt_per_token_ms":1.318,"prompt_per_second":758.7253414264036,"predicted_n":5,"predicted_ms":6.54,"predicted_per_token_ms":1.635,"predicted_per_second":611.6207951070336}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-dxcTrMLY5M4uZNw7QmITuHc30n9NbbAr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.318,"prompt_per_token_ms":1.318,"prompt_per_second":758.7253414264036,"predicted_n":5,"predicted_ms":6.54,"predicted_per_token_ms":1.635,"predicted_per_second":611.6207951070336}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-0XuyY5ivwhU4gQjWsmxkr0McPHf6tRSV","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":24.741,"prompt_per_token_ms":0.077315625,"prompt_per_second":12933.996200638616,"predicted_n":15,"predicted_ms":13.014,"predicted_per_token_ms":0.9295714285714285,"predicted_per_second":1075.7645612417398}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-A8QtvqyGoYV7wOg6iJoRnoYKb55PtLER","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.852,"prompt_per_token_ms":1.852,"prompt_per_second":539.9568034557235,"predicted_n":8,"predicted_ms":31.19,"predicted_per_token_ms":4.4557142857142855,"predicted_per_second":224.43090734209682}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-vxwPAnRwGV6ZZZZDE0K1DTk334W9BttH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.034,"prompt_per_token_ms":0.07487227414330218,"prompt_per_second":13356.078888241658,"predicted_n":11,"predicted_ms":9.863,"predicted_per_token_ms":0.9863,"predicted_per_second":1013.8902970698571}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.089,"prompt_per_token_ms":23.089,"prompt_per_second":43.310667417384906,"predicted_n":7,"predicted_ms":6.389,"predicted_per_token_ms":1.0648333333333333,"predicted_per_second":939.114102363437}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-Ry6D4UaikMoUURFtB2ZRTSD1X5QVsbhM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.089,"prompt_per_token_ms":23.089,"prompt_per_second":43.310667417384906,"predicted_n":7,"predicted_ms":6.389,"predicted_per_token_ms":1.0648333333333333,"predicted_per_second":939.114102363437}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-IA8dD7j4rWBVBzfiqGiS3Goq3xiCeXo5","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.036,"prompt_per_token_ms":0.0717632398753894,"prompt_per_second":13934.710887306823,"predicted_n":11,"predicted_ms":8.551,"predicted_per_token_ms":0.8551,"predicted_per_second":1169.453865045024}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-RrZToMWE468q8n3v3rBdFDernrPeR2LT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.792,"prompt_per_token_ms":23.792,"prompt_per_second":42.03093476798924,"predicted_n":6,"predicted_ms":5.621,"predicted_per_token_ms":1.1242,"predicted_per_second":889.521437466643}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-0r3xiUiepHreolvYcy77B6wMyT0TXvdF","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.91,"prompt_per_token_ms":0.07448598130841122,"prompt_per_second":13425.34504391468,"predicted_n":17,"predicted_ms":49.005,"predicted_per_token_ms":3.0628125,"predicted_per_second":326.49729619426586}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.742,"prompt_per_token_ms":1.742,"prompt_per_second":574.052812858783,"predicted_n":10,"predicted_ms":8.806,"predicted_per_token_ms":0.9784444444444443,"predicted_per_second":1022.0304337951399}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-m1jcLYhegwW0aZ0gII2nGrfN1Lxlx45A","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.742,"prompt_per_token_ms":1.742,"prompt_per_second":574.052812858783,"predicted_n":10,"predicted_ms":8.806,"predicted_per_token_ms":0.9784444444444443,"predicted_per_second":1022.0304337951399}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-QB5tMk9Wla77Sp4FXGzSdkNKasWhrL60","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":29.488,"prompt_per_token_ms":0.09186292834890966,"prompt_per_second":10885.784047748237,"predicted_n":22,"predicted_ms":17.977,"predicted_per_token_ms":0.8560476190476191,"predicted_per_second":1168.1593146798687}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.337,"prompt_per_token_ms":1.337,"prompt_per_second":747.9431563201197,"predicted_n":20,"predicted_ms":53.999,"predicted_per_token_ms":2.8420526315789476,"predicted_per_second":351.85836774755086}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-KYEKhk97CF3ADjo0R7jTRXk7gjqGWTA3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.337,"prompt_per_token_ms":1.337,"prompt_per_second":747.9431563201197,"predicted_n":20,"predicted_ms":53.999,"predicted_per_token_ms":2.8420526315789476,"predicted_per_second":351.85836774755086}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-oDrAP3F1pQ4jQGI88yKOmeBDMqMNDCgX","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":55.002,"prompt_per_token_ms":0.17134579439252337,"prompt_per_second":5836.151412675903,"predicted_n":14,"predicted_ms":16.274,"predicted_per_token_ms":1.2518461538461538,"predicted_per_second":798.8202040063906}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-ltTLGjVG1sjZ3cXlInhi3gAwKrBa1MA6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.447,"prompt_per_token_ms":1.447,"prompt_per_second":691.085003455425,"predicted_n":14,"predicted_ms":8.182,"predicted_per_token_ms":0.6293846153846154,"predicted_per_second":1588.8535810315325}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-M4bmYQj3VvqmbGAuljqNU6lN1oN436bF","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":55.134,"prompt_per_token_ms":0.17175700934579438,"prompt_per_second":5822.178691914245,"predicted_n":20,"predicted_ms":18.638,"predicted_per_token_ms":0.9809473684210527,"predicted_per_second":1019.4226848374287}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Lfn0QNA4hQB8yG9zJaHjEJYaKKq7HRB6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.392,"prompt_per_token_ms":1.392,"prompt_per_second":718.3908045977012,"predicted_n":20,"predicted_ms":45.781,"predicted_per_token_ms":2.4095263157894737,"predicted_per_second":415.01933116358316}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798693161,\"id\":\"chatcmpl-aagYla4raLVlGEuiheK84uJ7JzNGLwzW\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":28.32,\"prompt_per_token_ms\":0.08822429906542056,\"prompt_per_second\":11334.745762711866,\"predicted_n\":21,\"predicted_ms\":48.711,\"predicted_per_token_ms\":2.43555,\"predicted_per_second\":410.5848781589374}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798693161,\"id\":\"chatcmpl-ZXdya7r1m9ZrMpAkngBtCxVvTZbrj3CS\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":23.517,\"prompt_per_token_ms\":23.517,\"prompt_per_second\":42.522430582132074,\"predicted_n\":21,\"predicted_ms\":15.573,\"predicted_per_token_ms\":0.7786500000000001,\"predicted_per_second\":1284.2740640852758}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-nojzITr661Qr0oLhi6TwQhgy2ECXQMXU","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":27.87,"prompt_per_token_ms":0.08682242990654206,"prompt_per_second":11517.761033369212,"predicted_n":18,"predicted_ms":14.333,"predicted_per_token_ms":0.8431176470588235,"predicted_per_second":1186.0740947463894}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-teIHw3EYBZSptBqmaTLD0q0S3YaHix3B","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.134,"prompt_per_token_ms":0.06895327102803739,"prompt_per_second":14502.575223637843,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-777ZTrQnsE1cC6oDMJKkK0IzteCIOtg3","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.025,"prompt_per_token_ms":1.025,"prompt_per_second":975.6097560975611,"predicted_n":10,"predicted_ms":34.411,"predicted_per_token_ms":3.8234444444444446,"predicted_per_second":261.54427363343115}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Gj2Q5hgxpN6djwQVsLogy2hzjNcxEJR1","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.214,"prompt_per_token_ms":2.214,"prompt_per_second":451.6711833785005,"predicted_n":18,"predicted_ms":9.413,"predicted_per_token_ms":0.5537058823529412,"predicted_per_second":1806.0129607988952}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-X5NdlLms5jCaWaHW5ASmyTfEkAtQngHK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.259,"prompt_per_token_ms":1.259,"prompt_per_second":794.2811755361398,"predicted_n":12,"predicted_ms":7.354,"predicted_per_token_ms":0.6685454545454546,"predicted_per_second":1495.7846070165895}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-HATmlSCgy57NrtM7rgcEk0LdwaSLDBZz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.425,"prompt_per_token_ms":1.425,"prompt_per_second":701.7543859649122,"predicted_n":10,"predicted_ms":6.806,"predicted_per_token_ms":0.7562222222222222,"predicted_per_second":1322.3626212165736}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KaVUQsszd9fY9CVDta6rGpehO8ybbei5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.024,"prompt_per_token_ms":1.024,"prompt_per_second":976.5625,"predicted_n":15,"predicted_ms":10.335,"predicted_per_token_ms":0.7382142857142858,"predicted_per_second":1354.6202225447507}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-U4jcDbP8vOPGgIDMDSGZwr4XyXpPzsK0","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":25.603,"prompt_per_token_ms":25.603,"prompt_per_second":39.05792289966019,"predicted_n":8,"predicted_ms":7.416,"predicted_per_token_ms":1.0594285714285714,"predicted_per_second":943.9050701186624}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-8NkMeZTxljBS1NZXn0EvgirwMQatxb2J","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.159,"prompt_per_token_ms":1.159,"prompt_per_second":862.8127696289905,"predicted_n":9,"predicted_ms":6.815,"predicted_per_token_ms":0.851875,"predicted_per_second":1173.881144534116}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-m7B0xT9UzPsWvjG43PX3nDhxstJTDdWi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.235,"prompt_per_token_ms":1.235,"prompt_per_second":809.7165991902833,"predicted_n":9,"predicted_ms":4.222,"predicted_per_token_ms":0.52775,"predicted_per_second":1894.8365703458076}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-iCesPEKy2cjqV52MWqT91Eita6h7P23o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.287,"prompt_per_token_ms":1.287,"prompt_per_second":777.000777000777,"predicted_n":9,"predicted_ms":10.436,"predicted_per_token_ms":1.3045,"predicted_per_second":766.5772326561901}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-kBRrw9fStNRmm5mNoxaWxDFojIWREmzJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.487,"prompt_per_token_ms":0.487,"prompt_per_second":2053.388090349076,"predicted_n":9,"predicted_ms":3.432,"predicted_per_token_ms":0.429,"predicted_per_second":2331.002331002331}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-cH67mkKZfHCVoHg7fMtkEScFm0XgznrT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.152,"prompt_per_token_ms":2.152,"prompt_per_second":464.6840148698885,"predicted_n":9,"predicted_ms":6.053,"predicted_per_token_ms":0.756625,"predicted_per_second":1321.658681645465}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-d6Od7HTyB0cCfBOMlSdORSkv2YJRYKsz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.692,"prompt_per_token_ms":1.692,"prompt_per_second":591.016548463357,"predicted_n":9,"predicted_ms":6.521,"predicted_per_token_ms":0.815125,"predicted_per_second":1226.8057046465267}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-UcbyhyyaCq6E8iggwhwdCXR4JfNZP4IS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.024,"prompt_per_token_ms":1.024,"prompt_per_second":976.5625,"predicted_n":9,"predicted_ms":3.701,"predicted_per_token_ms":0.462625,"predicted_per_second":2161.5779519048906}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-bZuWFS9UrvmpNEOuKaEllc9LjYpS8xqO","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.088,"prompt_per_token_ms":1.088,"prompt_per_second":919.1176470588234,"predicted_n":9,"predicted_ms":4.341,"predicted_per_token_ms":0.542625,"predicted_per_second":1842.8933425477999}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-nW6UEDiNMG9FqHtA4Wy14cVyvg4VamVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.483,"prompt_per_token_ms":0.07938629283489097,"prompt_per_second":12596.63304948397,"predicted_n":27,"predicted_ms":20.21,"predicted_per_token_ms":0.7773076923076924,"predicted_per_second":1286.4918357248887}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-Lb8H7sI8ky1D8KZm6ekPQF965cMaBdiU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-Lb8H7sI8ky1D8KZm6ekPQF965cMaBdiU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-Lb8H7sI8ky1D8KZm6ekPQF965cMaBdiU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.81,"prompt_per_token_ms":1.81,"prompt_per_second":552.4861878453039,"predicted_n":14,"predicted_ms":16.21,"predicted_per_token_ms":1.246923076923077,"predicted_per_second":801.9740900678593}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.494,"prompt_per_token_ms":0.494,"prompt_per_second":2024.2914979757086,"predicted_n":9,"predicted_ms":3.651,"predicted_per_token_ms":0.456375,"predicted_per_second":2191.1804984935634}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-QRlJwMfyEcx3RaXledtpjccyfqufa8rE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.494,"prompt_per_token_ms":0.494,"prompt_per_second":2024.2914979757086,"predicted_n":9,"predicted_ms":3.651,"predicted_per_token_ms":0.456375,"predicted_per_second":2191.1804984935634}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" big"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puzzle"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-cf4Iz80l49ak8ktBdvcdpuc6H1GqUh7O","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":22.797,"prompt_per_token_ms":0.071240625,"prompt_per_second":14036.934684388296,"predicted_n":24,"predicted_ms":22.745,"predicted_per_token_ms":0.9889130434782609,"predicted_per_second":1011.2112552209276}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game opens with a song that the owners wrote for their first son, and"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" big pu"}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.225,"prompt_per_token_ms":2.225,"prompt_per_second":449.438202247191,"predicted_n":20,"predicted_ms":13.731,"predicted_per_token_ms":0.7226842105263158,"predicted_per_second":1383.7302454300489}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-1nwGIEqW1aQSbctAJzGi7BgyjEhy9mJw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.225,"prompt_per_token_ms":2.225,"prompt_per_second":449.438202247191,"predicted_n":20,"predicted_ms":13.731,"predicted_per_token_ms":0.7226842105263158,"predicted_per_second":1383.7302454300489}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-WgNKRzoTeG3H8PF5x5Ia6s74EJYRAinE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":30.224,"prompt_per_token_ms":0.09415576323987539,"prompt_per_second":10620.698782424563,"predicted_n":26,"predicted_ms":59.07,"predicted_per_token_ms":2.3628,"predicted_per_second":423.2266802099204}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in room"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.573,"prompt_per_token_ms":1.573,"prompt_per_second":635.7279084551813,"predicted_n":23,"predicted_ms":28.764,"predicted_per_token_ms":1.3074545454545454,"predicted_per_second":764.8449450702267}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693161,"id":"chatcmpl-4FZSbpcL0IBrMsMcpTwQvlaNLWRO5Ykl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.573,"prompt_per_token_ms":1.573,"prompt_per_second":635.7279084551813,"predicted_n":23,"predicted_ms":28.764,"predicted_per_token_ms":1.3074545454545454,"predicted_per_second":764.8449450702267}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-1j5Fi1FJg8AdVOyMpeNDjjQVkEjpgNKW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":29.465,"prompt_per_token_ms":0.09179127725856698,"prompt_per_second":10894.281350755133,"predicted_n":20,"predicted_ms":19.467,"predicted_per_token_ms":1.024578947368421,"predicted_per_second":976.0106847485489}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798693161,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-sCdA0mOqe3U2aRZCEpfo7GUdbMuZaPAl","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.517,"prompt_per_token_ms":1.517,"prompt_per_second":659.1957811470007,"predicted_n":12,"predicted_ms":13.91,"predicted_per_token_ms":1.2645454545454546,"predicted_per_second":790.7979870596693}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-h1nJEZzmajPhNhPcPpGfyJUxArzfDXAS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":26.937,"prompt_per_token_ms":0.08391588785046729,"prompt_per_second":11916.694509410847,"predicted_n":27,"predicted_ms":19.434,"predicted_per_token_ms":0.7474615384615385,"predicted_per_second":1337.8614798806216}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693162,"id":"chatcmpl-Sp7pS39ydqIC48ftXLjOghEZKYmReD24","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693162,"id":"chatcmpl-Sp7pS39ydqIC48ftXLjOghEZKYmReD24","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693162,"id":"chatcmpl-Sp7pS39ydqIC48ftXLjOghEZKYmReD24","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798693162,"id":"chatcmpl-Sp7pS39ydqIC48ftXLjOghEZKYmReD24","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.631,"prompt_per_token_ms":1.631,"prompt_per_second":613.1207847946046,"predicted_n":2,"predicted_ms":27.098,"predicted_per_token_ms":27.098,"predicted_per_second":36.903092479149755}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-fEMgexyznajrupH2qNglA3uooE8tunlX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.253,"prompt_per_token_ms":1.253,"prompt_per_second":798.0845969672786,"predicted_n":9,"predicted_ms":7.6,"predicted_per_token_ms":0.95,"predicted_per_second":1052.6315789473686}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798693162,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DVIoauumUKj0UtrvUftjwNnCVUfEGAVD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.371,"prompt_per_token_ms":1.371,"prompt_per_second":729.3946024799417,"predicted_n":2,"predicted_ms":0.708,"predicted_per_token_ms":0.708,"predicted_per_second":1412.4293785310736}}'
...
