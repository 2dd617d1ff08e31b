# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-31T02:56:15Z', release: 4}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:44:24Z', release: 4}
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
      known: [fail, '', held-text-lost]
    unfinished-on-limit stream 0 counter-test:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - ['#']
      varies: {cell: unfinished-on-limit stream, attempt: 0, code: counter-test, mode: stream}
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
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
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
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-lFYTDJ4hwyEfXhAAqfWzhkyIThJFGt4o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.909,"prompt_per_token_ms":0.055791277258566974,"prompt_per_second":17923.94885253225,"predicted_n":16,"predicted_ms":34.132,"predicted_per_token_ms":2.13325,"predicted_per_second":468.7683112621587}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.513,"prompt_per_token_ms":1.513,"prompt_per_second":660.9385327164574,"predicted_n":12,"predicted_ms":65.647,"predicted_per_token_ms":5.470583333333334,"predicted_per_second":182.7958627203071}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-PyouWl6hVJdw68Ddy8JhJTqDFHMVeekJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.513,"prompt_per_token_ms":1.513,"prompt_per_second":660.9385327164574,"predicted_n":12,"predicted_ms":65.647,"predicted_per_token_ms":5.470583333333334,"predicted_per_second":182.7958627203071}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-f7CBW0MlculwbY5uxqsfRlIieUXOekdp","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.286,"prompt_per_token_ms":0.05385046728971963,"prompt_per_second":18569.94099271086,"predicted_n":15,"predicted_ms":49.718,"predicted_per_token_ms":3.3145333333333338,"predicted_per_second":301.70159700712014}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-sDHs3J9sNSppVKytRZc23zr7ahGSzyFM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.443,"prompt_per_token_ms":1.443,"prompt_per_second":693.000693000693,"predicted_n":11,"predicted_ms":8.76,"predicted_per_token_ms":0.7963636363636364,"predicted_per_second":1255.7077625570776}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-rsr1xgUQCWSbf1x5XQioZcxntvsYGBN8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":26.45,"prompt_per_token_ms":0.082398753894081,"prompt_per_second":12136.105860113421,"predicted_n":19,"predicted_ms":41.498,"predicted_per_token_ms":2.1841052631578948,"predicted_per_second":457.8533905248446}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-2zBpocdWWgkGSlhXyOSfyqLB1ywGbmjN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.11,"prompt_per_token_ms":3.11,"prompt_per_second":321.54340836012864,"predicted_n":15,"predicted_ms":61.033,"predicted_per_token_ms":4.068866666666667,"predicted_per_second":245.76868251601593}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-oFpEzv7wbJN09SY8Gt9cfUCw7HGsAOXN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.267,"prompt_per_token_ms":0.07871339563862928,"prompt_per_second":12704.317884988326,"predicted_n":14,"predicted_ms":47.242,"predicted_per_token_ms":3.374428571428571,"predicted_per_second":296.34647136023034}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.064,"prompt_per_token_ms":2.064,"prompt_per_second":484.49612403100775,"predicted_n":11,"predicted_ms":27.918,"predicted_per_token_ms":2.538,"predicted_per_second":394.01103230890465}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-ARvxEs9jXUAK6CRnuNgyC2Fu4b4Q3Tg2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.064,"prompt_per_token_ms":2.064,"prompt_per_second":484.49612403100775,"predicted_n":11,"predicted_ms":27.918,"predicted_per_token_ms":2.538,"predicted_per_second":394.01103230890465}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-sBabWRtSJjfR30P4VHGwQk4rxsXFNtq2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.914,"prompt_per_token_ms":0.0620373831775701,"prompt_per_second":16119.313046098221,"predicted_n":13,"predicted_ms":33.65,"predicted_per_token_ms":2.588461538461538,"predicted_per_second":386.3298662704309}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3bb4Ei7fi5UKSkOlsj9flNy48CaEDkTT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.892,"prompt_per_token_ms":3.892,"prompt_per_second":256.9373072970195,"predicted_n":9,"predicted_ms":29.97,"predicted_per_token_ms":3.33,"predicted_per_second":300.30030030030036}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685777,\"id\":\"chatcmpl-61gogX9Eehr8mb7ST1tzLNMUqzB8lJIk\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":24.832,\"prompt_per_token_ms\":0.0773582554517134,\"prompt_per_second\":12926.86855670103,\"predicted_n\":8,\"predicted_ms\":21.742,\"predicted_per_token_ms\":2.71775,\"predicted_per_second\":367.9514304111857}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":3.377,\"prompt_per_token_ms\":3.377,\"prompt_per_second\":296.12081729345573,\"predicted_n\":4,\"predicted_ms\":17.845,\"predicted_per_token_ms\":4.46125,\"predicted_per_second\":224.1524236480807}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685778,\"id\":\"chatcmpl-NhOQD7hdnyG7lAqufXnXho5cg9ajeyNI\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":3.377,\"prompt_per_token_ms\":3.377,\"prompt_per_second\":296.12081729345573,\"predicted_n\":4,\"predicted_ms\":17.845,\"predicted_per_token_ms\":4.46125,\"predicted_per_second\":224.1524236480807}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798685777,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-hHc4Qdhx8whx3LttD9oCemw1JRyhi1fW\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":25.714,\"prompt_per_token_ms\":0.08010591900311526,\"prompt_per_second\":12483.472038578208,\"predicted_n\":13,\"predicted_ms\":28.231,\"predicted_per_token_ms\":2.171615384615385,\"predicted_per_second\":460.4866990188091}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798685777,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-lUHoVi1Z1NgwTtNS9GXFzd2W9dfKiwkE\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.291,\"prompt_per_token_ms\":1.291,\"prompt_per_second\":774.593338497289,\"predicted_n\":12,\"predicted_ms\":52.396,\"predicted_per_token_ms\":4.366333333333333,\"predicted_per_second\":229.02511642110085}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-eYblVGrCkIj3z5AvUzmuQPLyIrZt2SmC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.85,"prompt_per_token_ms":0.06806853582554517,"prompt_per_second":14691.075514874141,"predicted_n":35,"predicted_ms":96.328,"predicted_per_token_ms":2.7522285714285717,"predicted_per_second":363.3419151233286}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.791,"prompt_per_token_ms":2.791,"prompt_per_second":358.2945180938732,"predicted_n":32,"predicted_ms":68.142,"predicted_per_token_ms":2.1294375,"predicted_per_second":469.6075841624843}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-zSX9nW4sfrYa97JrzPGnY5eXD6TPtEB5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.791,"prompt_per_token_ms":2.791,"prompt_per_second":358.2945180938732,"predicted_n":32,"predicted_ms":68.142,"predicted_per_token_ms":2.1294375,"predicted_per_second":469.6075841624843}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-Nmw4wX9odSsEMQRGZVuFOmge7bFe6jK6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":17.481,"prompt_per_token_ms":0.05462812500000001,"prompt_per_second":18305.588925118696,"predicted_n":9,"predicted_ms":19.474,"predicted_per_token_ms":2.163777777777778,"predicted_per_second":462.15466776214436}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.808,"prompt_per_token_ms":3.808,"prompt_per_second":262.60504201680675,"predicted_n":5,"predicted_ms":11.15,"predicted_per_token_ms":2.23,"predicted_per_second":448.4304932735426}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-1cl86fm1ULtaqPbREXSb5467wJxaWrCz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.808,"prompt_per_token_ms":3.808,"prompt_per_second":262.60504201680675,"predicted_n":5,"predicted_ms":11.15,"predicted_per_token_ms":2.23,"predicted_per_second":448.4304932735426}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-yTWwoZMVLtOD93tzU6JYcgWPy2Q9HLIZ","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":16.805,"prompt_per_token_ms":0.052515624999999996,"prompt_per_second":19041.951800059505,"predicted_n":15,"predicted_ms":24.35,"predicted_per_token_ms":1.6233333333333335,"predicted_per_second":616.0164271047228}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-UDYzGGZLEkNUMfVq7a2VFhsptbuNhIjA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.343,"prompt_per_token_ms":4.343,"prompt_per_second":230.25558369790468,"predicted_n":8,"predicted_ms":36.698,"predicted_per_token_ms":4.58725,"predicted_per_second":217.99553109161263}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-YFi5qyhPZqmcHe76uyFzJhOx83ElQPT6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.838,"prompt_per_token_ms":0.061800623052959504,"prompt_per_second":16181.066639782235,"predicted_n":11,"predicted_ms":19.838,"predicted_per_token_ms":1.8034545454545456,"predicted_per_second":554.4913801794536}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685777,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685777,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685777,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798685778,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.652,"prompt_per_token_ms":2.652,"prompt_per_second":377.07390648567116,"predicted_n":7,"predicted_ms":11.64,"predicted_per_token_ms":1.662857142857143,"predicted_per_second":601.3745704467353}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-3vZFS4K149aaPqOnDXajMyGaqjDo0W2u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.652,"prompt_per_token_ms":2.652,"prompt_per_second":377.07390648567116,"predicted_n":7,"predicted_ms":11.64,"predicted_per_token_ms":1.662857142857143,"predicted_per_second":601.3745704467353}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-52i4voRoyzRRHx78ZzIe94ei3ZbJoHII","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.375,"prompt_per_token_ms":0.06970404984423675,"prompt_per_second":14346.368715083798,"predicted_n":22,"predicted_ms":52.971,"predicted_per_token_ms":2.407772727272727,"predicted_per_second":415.3215910592589}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.693,"prompt_per_token_ms":2.693,"prompt_per_second":371.3330857779428,"predicted_n":20,"predicted_ms":46.672,"predicted_per_token_ms":2.3335999999999997,"predicted_per_second":428.52245457661985}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-cp0xwC0KEI7nJV9npd2uU1lO7ikIzHUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.693,"prompt_per_token_ms":2.693,"prompt_per_second":371.3330857779428,"predicted_n":20,"predicted_ms":46.672,"predicted_per_token_ms":2.3335999999999997,"predicted_per_second":428.52245457661985}}

        data: [DONE]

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-VYYVpsYK4Gel76Q2j0bYODkFVmYt7gMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":31.342,"prompt_per_token_ms":0.0976386292834891,"prompt_per_second":10241.847999489504,"predicted_n":14,"predicted_ms":49.699,"predicted_per_token_ms":3.549928571428571,"predicted_per_second":281.6958087687881}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-HSYVSxYVY5i2gyyM12dXVYE25T0ihlHk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.011,"prompt_per_token_ms":4.011,"prompt_per_second":249.31438544003987,"predicted_n":14,"predicted_ms":75.256,"predicted_per_token_ms":5.3754285714285714,"predicted_per_second":186.0316785372595}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ebC78eeoL1fW5EP8X2KA8SXN1QHfL4ki","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.588,"prompt_per_token_ms":0.07971339563862928,"prompt_per_second":12544.942942004063,"predicted_n":20,"predicted_ms":68.745,"predicted_per_token_ms":3.43725,"predicted_per_second":290.9302494726889}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-WfKC7fmYGd0Wu1a85Y5ypAmRzd1XEqfs","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.34,"prompt_per_token_ms":3.34,"prompt_per_second":299.4011976047904,"predicted_n":20,"predicted_ms":55.192,"predicted_per_token_ms":2.7596,"predicted_per_second":362.3713581678504}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685778,\"id\":\"chatcmpl-3a6PewBk1YT225TppSU2KgNeZnag1mqb\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":28.075,\"prompt_per_token_ms\":0.08746105919003115,\"prompt_per_second\":11433.65983971505,\"predicted_n\":21,\"predicted_ms\":87.706,\"predicted_per_token_ms\":4.1764761904761905,\"predicted_per_second\":239.43629854285908}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798685778,\"id\":\"chatcmpl-zsYxG0jAzJMzmU4jbZSkyUAlRXUkiO8g\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.763,\"prompt_per_token_ms\":2.763,\"prompt_per_second\":361.92544335866813,\"predicted_n\":21,\"predicted_ms\":87.232,\"predicted_per_token_ms\":4.153904761904762,\"predicted_per_second\":240.7373440939105}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole, natural-end whole]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-pwvWaQudZ9DbTIgIqFPMbnOo0MUJqiZ5","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":28.359,"prompt_per_token_ms":0.08834579439252337,"prompt_per_second":11319.157939278535,"predicted_n":18,"predicted_ms":44.517,"predicted_per_token_ms":2.4731666666666667,"predicted_per_second":404.3399150886178}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KS2NVIIzr0rhHC9yiVWMNkc6aCA4TpbE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.301,"prompt_per_token_ms":5.301,"prompt_per_second":188.64365214110543,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NZChjMpfC2UUA8ORQWgX7OdVguEPIoHe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.6,"prompt_per_token_ms":4.6,"prompt_per_second":217.3913043478261,"predicted_n":10,"predicted_ms":30.476,"predicted_per_token_ms":3.0476,"predicted_per_second":328.1270507940675}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-21F4Bb9ZAxlAtnEvXeVrJW4WFoF18cEd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":24.203,"prompt_per_token_ms":24.203,"prompt_per_second":41.317192083626,"predicted_n":12,"predicted_ms":31.172,"predicted_per_token_ms":2.5976666666666666,"predicted_per_second":384.9608623123315}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-R15JHEqFaX8XBg3egr3SvRbhXkIViMpf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.854,"prompt_per_token_ms":3.854,"prompt_per_second":259.4706798131811,"predicted_n":10,"predicted_ms":44.475,"predicted_per_token_ms":4.4475,"predicted_per_second":224.84541877459247}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-vZHKeX3ejyFZo3oy10C34JYQj55VYAg7","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.605,"prompt_per_token_ms":0.07976635514018691,"prompt_per_second":12536.613942589338,"predicted_n":15,"predicted_ms":37.6,"predicted_per_token_ms":2.506666666666667,"predicted_per_second":398.93617021276594}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-sBIFQ7OZD4ruosyWA9u5qHbOXRcRvKUx","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.597,"prompt_per_token_ms":2.597,"prompt_per_second":385.0596842510589,"predicted_n":8,"predicted_ms":18.961,"predicted_per_token_ms":2.370125,"predicted_per_second":421.91867517535997}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685779,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-jy65avoRDjYWmcKi2EcNux7v3CHTpppz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.24,"prompt_per_token_ms":2.24,"prompt_per_second":446.4285714285714,"predicted_n":9,"predicted_ms":14.303,"predicted_per_token_ms":1.5892222222222223,"predicted_per_second":629.2386212682654}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685779,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gB1RLGQZJqoxpTDVcmzfvK6XNsT6fBX1","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.053,"prompt_per_token_ms":4.053,"prompt_per_second":246.7308166790032,"predicted_n":9,"predicted_ms":22.551,"predicted_per_token_ms":2.5056666666666665,"predicted_per_second":399.09538379672745}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-GVg1Q46ZpHcPggttz6psUhw8DRDeXGxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.94,"prompt_per_token_ms":3.94,"prompt_per_second":253.80710659898477,"predicted_n":9,"predicted_ms":22.661,"predicted_per_token_ms":2.517888888888889,"predicted_per_second":397.1581130576762}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-gpJ3pLUeBmkjCwqJ2s9aj1vZngBwNP89","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.148,"prompt_per_token_ms":3.148,"prompt_per_second":317.66200762388814,"predicted_n":9,"predicted_ms":15.742,"predicted_per_token_ms":1.7491111111111113,"predicted_per_second":571.7189683648837}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685779,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7NepLpEN4UF26Z5a475J5kEa838Ti6Bl","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.421,"prompt_per_token_ms":1.421,"prompt_per_second":703.7297677691766,"predicted_n":9,"predicted_ms":10.336,"predicted_per_token_ms":1.1484444444444444,"predicted_per_second":870.7430340557275}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-DtAoOz1nzSVFMI7gVS7hzeHNiD3gUQvr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.03,"prompt_per_token_ms":2.03,"prompt_per_second":492.6108374384237,"predicted_n":9,"predicted_ms":10.524,"predicted_per_token_ms":1.1693333333333333,"predicted_per_second":855.1881413911061}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-YaLUGoq4boL1tH8KbQgSdRhU27tyY5vi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.443,"prompt_per_token_ms":1.443,"prompt_per_second":693.000693000693,"predicted_n":9,"predicted_ms":18.069,"predicted_per_token_ms":2.0076666666666667,"predicted_per_second":498.0906524987548}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.92,"prompt_per_token_ms":0.92,"prompt_per_second":1086.9565217391305,"predicted_n":9,"predicted_ms":14.374,"predicted_per_token_ms":1.5971111111111111,"predicted_per_second":626.130513427021}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-hQ11XBB1i9Qf06FXkAYv9ItPBzUCQmyh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.92,"prompt_per_token_ms":0.92,"prompt_per_second":1086.9565217391305,"predicted_n":9,"predicted_ms":14.374,"predicted_per_token_ms":1.5971111111111111,"predicted_per_second":626.130513427021}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-4FkPwzdnL6OIl2JpJdDsrYF41JcYtPdT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.438,"prompt_per_token_ms":0.057439252336448594,"prompt_per_second":17409.69736413928,"predicted_n":11,"predicted_ms":19.654,"predicted_per_token_ms":1.7867272727272727,"predicted_per_second":559.6825073776331}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yzNocbpqxU5shxBySiJTsUnEKlWg6MWE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.095,"prompt_per_token_ms":3.095,"prompt_per_second":323.1017770597738,"predicted_n":6,"predicted_ms":11.939,"predicted_per_token_ms":1.9898333333333333,"predicted_per_second":502.55465281849405}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-KA8Pfj0GEIzII9gQBgBgLdXxgz1BEjLP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.621,"prompt_per_token_ms":0.05800934579439252,"prompt_per_second":17238.601578862574,"predicted_n":17,"predicted_ms":58.212,"predicted_per_token_ms":3.424235294117647,"predicted_per_second":292.03600632172055}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.187,"prompt_per_token_ms":5.187,"prompt_per_second":192.789666473877,"predicted_n":10,"predicted_ms":23.706,"predicted_per_token_ms":2.3706,"predicted_per_second":421.8341348181895}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-YLH7IqUnMgSDMdo8SDzguvfvEyZ3Dys2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.187,"prompt_per_token_ms":5.187,"prompt_per_second":192.789666473877,"predicted_n":10,"predicted_ms":23.706,"predicted_per_token_ms":2.3706,"predicted_per_second":421.8341348181895}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-awMV2nahpRJTtsvLKQh02kRoUPbEgaxS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.687,"prompt_per_token_ms":2.687,"prompt_per_second":372.16226274655753,"predicted_n":9,"predicted_ms":17.933,"predicted_per_token_ms":1.9925555555555556,"predicted_per_second":501.86806446216474}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"}}],"created":1798613069,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-SKU3xmDlXAiqlgndKozr1Kk22YhUj0Gz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":29.818,"prompt_per_token_ms":0.09289096573208723,"prompt_per_second":10765.309544570395,"predicted_n":16,"predicted_ms":57.949,"predicted_per_token_ms":3.6218125,"predicted_per_second":276.1048508170978}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we "}}],"created":1798613069,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ujZZ7kUfxUp7hjyW0QvXYDeSikSujt4X","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.766,"prompt_per_token_ms":3.766,"prompt_per_second":265.5337227827934,"predicted_n":10,"predicted_ms":31.619,"predicted_per_token_ms":3.1619,"predicted_per_second":316.26553654448276}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-g8wjqrefisg1GIN6cMIT3qx1AZCEdYuC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":30.329,"prompt_per_token_ms":0.09448286604361371,"prompt_per_second":10583.929572356492,"predicted_n":35,"predicted_ms":119.748,"predicted_per_token_ms":3.4213714285714287,"predicted_per_second":292.2804556234759}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798685777,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ke3yLOhwq5rYkdhluFTpHbnbnr5WgzLM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.719,"prompt_per_token_ms":3.719,"prompt_per_second":268.88948642108096,"predicted_n":32,"predicted_ms":86.529,"predicted_per_token_ms":2.70403125,"predicted_per_second":369.81821123553954}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-Er4Ih5YiDEYYTpQEN9Bd2Xax9HrkYzej","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.08,"prompt_per_token_ms":2.08,"prompt_per_second":480.7692307692308,"predicted_n":35,"predicted_ms":115.303,"predicted_per_token_ms":3.2943714285714285,"predicted_per_second":303.5480429824029}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.523,"prompt_per_token_ms":26.523,"prompt_per_second":37.70312558911134,"predicted_n":32,"predicted_ms":60.406,"predicted_per_token_ms":1.8876875,"predicted_per_second":529.7487004602192}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-QXzDN0t8FCChtTgkrNfneo1n2q3V0QRm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.523,"prompt_per_token_ms":26.523,"prompt_per_second":37.70312558911134,"predicted_n":32,"predicted_ms":60.406,"predicted_per_token_ms":1.8876875,"predicted_per_second":529.7487004602192}}

        data: [DONE]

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}],"created":1798613069,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-J3KdEbtSkiygkxuQciESP9mX9a3r3p4B","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":35.241,"prompt_per_token_ms":0.11082075471698113,"prompt_per_second":9023.580488635396,"predicted_n":18,"predicted_ms":90.277,"predicted_per_token_ms":5.015388888888889,"predicted_per_second":199.3863331745627}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we "}}],"created":1798613069,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NH2L1AmowHHr8NmkkHQpVSnFu7NAixCt","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.937,"prompt_per_token_ms":1.937,"prompt_per_second":516.2622612287041,"predicted_n":12,"predicted_ms":38.411,"predicted_per_token_ms":3.2009166666666666,"predicted_per_second":312.41050740673245}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-HpUNnsza2SfTKFK6PSiVxum0AetxNZqf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.336,"prompt_per_token_ms":7.336,"prompt_per_second":136.31406761177752,"predicted_n":18,"predicted_ms":48.69,"predicted_per_token_ms":2.705,"predicted_per_second":369.6857670979668}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-PC8jXWyqchxapTCZwUMiJcUg6On1Hi3I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.157,"prompt_per_token_ms":0.07525545171339564,"prompt_per_second":13288.073850229748,"predicted_n":27,"predicted_ms":43.924,"predicted_per_token_ms":1.6268148148148147,"predicted_per_second":614.6981149257808}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-3RRZgOhCe5Tej9bIGPQXBNzzXhOfsMDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-3RRZgOhCe5Tej9bIGPQXBNzzXhOfsMDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-3RRZgOhCe5Tej9bIGPQXBNzzXhOfsMDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.718,"prompt_per_token_ms":1.718,"prompt_per_second":582.0721769499418,"predicted_n":14,"predicted_ms":46.675,"predicted_per_token_ms":3.3339285714285714,"predicted_per_second":299.94643813604716}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" neighbo"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"urs"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compose"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" awkward"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pause"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-jkV2viAXhTpvmv890KqssPZNw1Qn4Oza","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":16.192,"prompt_per_token_ms":0.0506,"prompt_per_second":19762.845849802372,"predicted_n":27,"predicted_ms":45.573,"predicted_per_token_ms":1.687888888888889,"predicted_per_second":592.4560595089198}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game opens on a song that the neighbours composed for their first son, and"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.511,"prompt_per_token_ms":2.511,"prompt_per_second":398.24771007566704,"predicted_n":22,"predicted_ms":28.304,"predicted_per_token_ms":1.2865454545454544,"predicted_per_second":777.2752967778406}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685777,"id":"chatcmpl-0w7KHjiAH7oCtmi6Giea1dtMpPwgrGRy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.511,"prompt_per_token_ms":2.511,"prompt_per_second":398.24771007566704,"predicted_n":22,"predicted_ms":28.304,"predicted_per_token_ms":1.2865454545454544,"predicted_per_second":777.2752967778406}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-ALuwjKQlr7CV1IfD4NppOIHhSEbyhz8o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":20.621,"prompt_per_token_ms":0.06423987538940809,"prompt_per_second":15566.655351340867,"predicted_n":26,"predicted_ms":60.855,"predicted_per_token_ms":2.340576923076923,"predicted_per_second":427.2450907895818}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in room"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.239,"prompt_per_token_ms":3.239,"prompt_per_second":308.73726458783574,"predicted_n":23,"predicted_ms":61.287,"predicted_per_token_ms":2.6646521739130433,"predicted_per_second":375.2835022109094}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685778,"id":"chatcmpl-n0ZIlYtb6kBvs2JyS6ACZOurgmFgXeA9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.239,"prompt_per_token_ms":3.239,"prompt_per_second":308.73726458783574,"predicted_n":23,"predicted_ms":61.287,"predicted_per_token_ms":2.6646521739130433,"predicted_per_second":375.2835022109094}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-CMQJtRn91l9guO83fa9XwFWwHnhHkxQu","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.673,"prompt_per_token_ms":0.06751713395638628,"prompt_per_second":14811.05523000969,"predicted_n":20,"predicted_ms":56.715,"predicted_per_token_ms":2.83575,"predicted_per_second":352.64039495724234}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798685778,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-nOecKtdBJi4pYkGWG1HUjOqfsup6FX59","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.365,"prompt_per_token_ms":2.365,"prompt_per_second":422.8329809725158,"predicted_n":12,"predicted_ms":74.462,"predicted_per_token_ms":6.205166666666667,"predicted_per_second":161.1560258924015}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-Viz1T3xjRSyWUnvAJHiXuI1bjFE6ZdxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.266,"prompt_per_token_ms":0.07247975077881619,"prompt_per_second":13796.956932863406,"predicted_n":27,"predicted_ms":44.948,"predicted_per_token_ms":1.6647407407407409,"predicted_per_second":600.6941354454035}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685779,"id":"chatcmpl-bRO9amD7ATND73C2EworEC36bAlJz9l5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685779,"id":"chatcmpl-bRO9amD7ATND73C2EworEC36bAlJz9l5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685779,"id":"chatcmpl-bRO9amD7ATND73C2EworEC36bAlJz9l5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798685779,"id":"chatcmpl-bRO9amD7ATND73C2EworEC36bAlJz9l5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.424,"prompt_per_token_ms":1.424,"prompt_per_second":702.2471910112359,"predicted_n":2,"predicted_ms":1.183,"predicted_per_token_ms":0.5915,"predicted_per_second":1690.6170752324597}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685779,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NVEq4bQsAF7KEgUnys504kZv2OH5JFVK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.66,"prompt_per_token_ms":2.66,"prompt_per_second":375.9398496240601,"predicted_n":9,"predicted_ms":17.972,"predicted_per_token_ms":1.996888888888889,"predicted_per_second":500.7789895392833}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685779,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3Z5LcpZgcQ4OYDyd7YNq35G1bqlELr2Y","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.394,"prompt_per_token_ms":2.394,"prompt_per_second":417.7109440267335,"predicted_n":2,"predicted_ms":2.44,"predicted_per_token_ms":1.22,"predicted_per_second":819.672131147541}}'
...
