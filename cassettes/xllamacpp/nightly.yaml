# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T09:58:41Z', release: 4}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
    earliest-of-three stream:
      fingerprint: 9caa6973c5b0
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624722,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-ZgLtgQBdme7SRbVt0TD5QhMdIBmM1RGm","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":46.54,"prompt_per_token_ms":0.14498442367601247,"prompt_per_second":6897.292651482596,"predicted_n":16,"predicted_ms":9.293,"predicted_per_token_ms":0.6195333333333333,"predicted_per_second":1614.1181534488326}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.921,"prompt_per_token_ms":1.921,"prompt_per_second":520.5622071837585,"predicted_n":12,"predicted_ms":7.956,"predicted_per_token_ms":0.7232727272727273,"predicted_per_second":1382.6043237807944}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-QYDVco8CTY54hDzt9HMJv63BDbjezsQW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.921,"prompt_per_token_ms":1.921,"prompt_per_second":520.5622071837585,"predicted_n":12,"predicted_ms":7.956,"predicted_per_token_ms":0.7232727272727273,"predicted_per_second":1382.6043237807944}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-bGuKxJybtkYLR1YRLxsAlO1Tz5edD1S9","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":46.481,"prompt_per_token_ms":0.14480062305295952,"prompt_per_second":6906.047632365913,"predicted_n":15,"predicted_ms":8.627,"predicted_per_token_ms":0.6162142857142857,"predicted_per_second":1622.8121015416714}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Q8XP0JVUAVkkrTqDF3MxL4IafRpHWQky","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.976,"prompt_per_token_ms":0.976,"prompt_per_second":1024.5901639344263,"predicted_n":11,"predicted_ms":9.723,"predicted_per_token_ms":0.9723,"predicted_per_second":1028.4891494394733}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-bDrZ91V5HJI9ChKTqtdjqgkhlbaPsoOe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":32.941,"prompt_per_token_ms":0.10261993769470405,"prompt_per_second":9744.695060866397,"predicted_n":19,"predicted_ms":18.969,"predicted_per_token_ms":1.0538333333333334,"predicted_per_second":948.9166534872686}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-0POsZOtgiZL9NQcNlRUuaHPp3gTtj5gE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.143,"prompt_per_token_ms":1.143,"prompt_per_second":874.8906386701663,"predicted_n":15,"predicted_ms":12.687,"predicted_per_token_ms":0.9062142857142856,"predicted_per_second":1103.4917632221961}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-4WiHLIht7mjY6g9f79GtdX0bqqbei8JD","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.662,"prompt_per_token_ms":0.07059813084112149,"prompt_per_second":14164.680963727827,"predicted_n":35,"predicted_ms":42.365,"predicted_per_token_ms":1.246029411764706,"predicted_per_second":802.5492741649947}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-t6HcLaRPnDZ09GQr0DmITA6e1RV4uRUL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.835,"prompt_per_token_ms":0.835,"prompt_per_second":1197.6047904191616,"predicted_n":32,"predicted_ms":40.391,"predicted_per_token_ms":1.3029354838709677,"predicted_per_second":767.4977098858657}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-MvMFTiBMnA6qimgcwnH6XhSqZyryTzsg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.787,"prompt_per_token_ms":0.787,"prompt_per_second":1270.6480304955526,"predicted_n":35,"predicted_ms":51.647,"predicted_per_token_ms":1.5190294117647059,"predicted_per_second":658.3151005866749}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.699,"prompt_per_token_ms":2.699,"prompt_per_second":370.50759540570584,"predicted_n":32,"predicted_ms":47.488,"predicted_per_token_ms":1.5318709677419355,"predicted_per_second":652.7964959568733}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-31oRqyBRgIDgCC5VzRReiMN8pe4zALG2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.699,"prompt_per_token_ms":2.699,"prompt_per_second":370.50759540570584,"predicted_n":32,"predicted_ms":47.488,"predicted_per_token_ms":1.5318709677419355,"predicted_per_second":652.7964959568733}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-0tFPX6YurCd1tX2GKrgQm2ZLrhmNMapC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.237,"prompt_per_token_ms":0.07238940809968847,"prompt_per_second":13814.175668115508,"predicted_n":14,"predicted_ms":9.085,"predicted_per_token_ms":0.6988461538461539,"predicted_per_second":1430.930104567969}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.067,"prompt_per_token_ms":1.067,"prompt_per_second":937.2071227741332,"predicted_n":11,"predicted_ms":7.875,"predicted_per_token_ms":0.7875,"predicted_per_second":1269.8412698412699}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-7c0gutGAaIH5B6I0LNNjxiGYgXSQY2J3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.067,"prompt_per_token_ms":1.067,"prompt_per_second":937.2071227741332,"predicted_n":11,"predicted_ms":7.875,"predicted_per_token_ms":0.7875,"predicted_per_second":1269.8412698412699}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-bVL87wleVryP76Pl9NAAJzTgbCSPVl33","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.744,"prompt_per_token_ms":0.07085358255451714,"prompt_per_second":14113.612381287374,"predicted_n":13,"predicted_ms":10.085,"predicted_per_token_ms":0.8404166666666667,"predicted_per_second":1189.8859692612791}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Augug0VsbNvsFHgLI3qTDS7UOeKxt1zP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.007,"prompt_per_token_ms":1.007,"prompt_per_second":993.04865938431,"predicted_n":9,"predicted_ms":6.368,"predicted_per_token_ms":0.796,"predicted_per_second":1256.2814070351758}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624723,\"id\":\"chatcmpl-Wls24WvbIaI8riWZpBfokYSgmXFo16b9\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":24.318,\"prompt_per_token_ms\":0.0757570093457944,\"prompt_per_second\":13200.09869232667,\"predicted_n\":8,\"predicted_ms\":6.367,\"predicted_per_token_ms\":0.9095714285714286,\"predicted_per_second\":1099.4188785927438}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.339,\"prompt_per_token_ms\":2.339,\"prompt_per_second\":427.5331338178709,\"predicted_n\":4,\"predicted_ms\":4.651,\"predicted_per_token_ms\":1.5503333333333333,\"predicted_per_second\":645.0225757901527}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624723,\"id\":\"chatcmpl-1JugAqeDApbCegots9TgCFH3noH68dCv\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.339,\"prompt_per_token_ms\":2.339,\"prompt_per_second\":427.5331338178709,\"predicted_n\":4,\"predicted_ms\":4.651,\"predicted_per_token_ms\":1.5503333333333333,\"predicted_per_second\":645.0225757901527}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798624723,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-5nPvVMNli5ZC0RH6DFSSnV9vpCMWEvmj\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":23.994,\"prompt_per_token_ms\":0.07474766355140187,\"prompt_per_second\":13378.344586146537,\"predicted_n\":13,\"predicted_ms\":7.77,\"predicted_per_token_ms\":0.6475,\"predicted_per_second\":1544.4015444015445}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798624723,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-PzAOgml30eaG3HnoHwea3UKlGdyHEgzl\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.082,\"prompt_per_token_ms\":2.082,\"prompt_per_second\":480.30739673390974,\"predicted_n\":12,\"predicted_ms\":32.722,\"predicted_per_token_ms\":2.974727272727273,\"predicted_per_second\":336.1652710714504}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-iRiYF57pU8SO9vWYIcKkK2vIsYpJ5VD9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.02,"prompt_per_token_ms":0.07171339563862929,"prompt_per_second":13944.396177237186,"predicted_n":35,"predicted_ms":52.653,"predicted_per_token_ms":1.5486176470588235,"predicted_per_second":645.7371849657189}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.003,"prompt_per_token_ms":2.003,"prompt_per_second":499.2511233150274,"predicted_n":32,"predicted_ms":50.438,"predicted_per_token_ms":1.6270322580645162,"predicted_per_second":614.6159641540108}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-CPxcjhfX91tr9s1b0G629s7RlJeaW06X","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.003,"prompt_per_token_ms":2.003,"prompt_per_second":499.2511233150274,"predicted_n":32,"predicted_ms":50.438,"predicted_per_token_ms":1.6270322580645162,"predicted_per_second":614.6159641540108}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-8GSPDNbrj9eNxD564QLOF4tyObhDJXJx","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":21.409,"prompt_per_token_ms":0.066903125,"prompt_per_second":14946.984912887103,"predicted_n":9,"predicted_ms":8.37,"predicted_per_token_ms":1.04625,"predicted_per_second":955.794504181601}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.854,"prompt_per_token_ms":1.854,"prompt_per_second":539.3743257820928,"predicted_n":5,"predicted_ms":3.458,"predicted_per_token_ms":0.8645,"predicted_per_second":1156.737998843262}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-h1PtMvf1y2MSTtC06W3ySVoT8dcKkYRJ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.854,"prompt_per_token_ms":1.854,"prompt_per_second":539.3743257820928,"predicted_n":5,"predicted_ms":3.458,"predicted_per_token_ms":0.8645,"predicted_per_second":1156.737998843262}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-x8fiZBsh7kEpmS5MIjEWt72sonULYIjx","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":22.277,"prompt_per_token_ms":0.069615625,"prompt_per_second":14364.591282488665,"predicted_n":15,"predicted_ms":9.056,"predicted_per_token_ms":0.6468571428571428,"predicted_per_second":1545.9363957597175}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3uBzio68XFZLMSrTi8D0bqlpCoNs9Rm6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.648,"prompt_per_token_ms":23.648,"prompt_per_second":42.28687415426252,"predicted_n":8,"predicted_ms":6.114,"predicted_per_token_ms":0.8734285714285714,"predicted_per_second":1144.913313706248}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-aV8kpRXmeQNCdOdJms14GLEbwRgoTF59","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.329,"prompt_per_token_ms":0.07267601246105919,"prompt_per_second":13759.698229671223,"predicted_n":11,"predicted_ms":10.435,"predicted_per_token_ms":1.0435,"predicted_per_second":958.3133684714902}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.01,"prompt_per_token_ms":2.01,"prompt_per_second":497.5124378109453,"predicted_n":7,"predicted_ms":4.37,"predicted_per_token_ms":0.7283333333333334,"predicted_per_second":1372.9977116704804}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-R0PmuIPdGWnm0myePmdUZ5RiAWHkBML3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.01,"prompt_per_token_ms":2.01,"prompt_per_second":497.5124378109453,"predicted_n":7,"predicted_ms":4.37,"predicted_per_token_ms":0.7283333333333334,"predicted_per_second":1372.9977116704804}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7Xe80kSPT1JytqsiTjNM167S7gZgoQC0","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.488,"prompt_per_token_ms":0.06694080996884735,"prompt_per_second":14938.570364854802,"predicted_n":11,"predicted_ms":9.436,"predicted_per_token_ms":0.9436,"predicted_per_second":1059.77108944468}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MImd3lLJIXIyJAkhf54tE0gGdEUdWh96","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.955,"prompt_per_token_ms":0.955,"prompt_per_second":1047.1204188481677,"predicted_n":6,"predicted_ms":24.703,"predicted_per_token_ms":4.9406,"predicted_per_second":202.40456624701454}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-RXHQmMtedrZAQS436yUyJgrlHS37qswK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.905,"prompt_per_token_ms":0.06823987538940811,"prompt_per_second":14654.188541428897,"predicted_n":17,"predicted_ms":36.398,"predicted_per_token_ms":2.274875,"predicted_per_second":439.5845925600307}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.394,"prompt_per_token_ms":1.394,"prompt_per_second":717.3601147776184,"predicted_n":10,"predicted_ms":4.892,"predicted_per_token_ms":0.5435555555555556,"predicted_per_second":1839.7383483237938}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-GLsrKrQ5jlLAywDeLPGnajcKn5JYJrz2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.394,"prompt_per_token_ms":1.394,"prompt_per_second":717.3601147776184,"predicted_n":10,"predicted_ms":4.892,"predicted_per_token_ms":0.5435555555555556,"predicted_per_second":1839.7383483237938}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-XEfysMj0oTkAZWyoADHE20BrpZaoW8Zb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.468,"prompt_per_token_ms":0.0668785046728972,"prompt_per_second":14952.48742314142,"predicted_n":22,"predicted_ms":16.852,"predicted_per_token_ms":0.8024761904761905,"predicted_per_second":1246.1428910515071}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.923,"prompt_per_token_ms":1.923,"prompt_per_second":520.0208008320333,"predicted_n":20,"predicted_ms":16.867,"predicted_per_token_ms":0.8877368421052632,"predicted_per_second":1126.4599513843598}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-43ea2J0oYh7g9GsAg2T2B7aETfbs2xOc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.923,"prompt_per_token_ms":1.923,"prompt_per_second":520.0208008320333,"predicted_n":20,"predicted_ms":16.867,"predicted_per_token_ms":0.8877368421052632,"predicted_per_second":1126.4599513843598}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-Ny7855YCDuzZdbiMDZ0IA5yP4hotKfJc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.106,"prompt_per_token_ms":0.06886604361370717,"prompt_per_second":14520.944539943906,"predicted_n":14,"predicted_ms":10.364,"predicted_per_token_ms":0.7972307692307693,"predicted_per_second":1254.3419529139328}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-oSWW22qAGKIpkMTTcsnsaAbwOSlNwKVD","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.154,"prompt_per_token_ms":2.154,"prompt_per_second":464.25255338904367,"predicted_n":14,"predicted_ms":9.481,"predicted_per_token_ms":0.7293076923076923,"predicted_per_second":1371.1633793903598}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Pbsga0RTu0FVebHSMdgydPVLctNFeN8I","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":25.059,"prompt_per_token_ms":0.07806542056074767,"prompt_per_second":12809.768945289117,"predicted_n":20,"predicted_ms":15.712,"predicted_per_token_ms":0.8269473684210527,"predicted_per_second":1209.266802443992}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IqXiFysnDG3v3Gi0RupUnXurZWDAvSng","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.469,"prompt_per_token_ms":1.469,"prompt_per_second":680.7351940095302,"predicted_n":20,"predicted_ms":13.269,"predicted_per_token_ms":0.6983684210526316,"predicted_per_second":1431.9089607355488}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624723,\"id\":\"chatcmpl-OkkpfPIsxXDjjuCFSuyTMCzNsMW8klKH\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":22.971,\"prompt_per_token_ms\":0.0715607476635514,\"prompt_per_second\":13974.141308606504,\"predicted_n\":21,\"predicted_ms\":15.17,\"predicted_per_token_ms\":0.7585,\"predicted_per_second\":1318.3915622940015}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624723,\"id\":\"chatcmpl-yLXMOKJ7aDNHprTkm6GekkVfuBQynGwy\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.368,\"prompt_per_token_ms\":1.368,\"prompt_per_second\":730.9941520467836,\"predicted_n\":21,\"predicted_ms\":12.755,\"predicted_per_token_ms\":0.63775,\"predicted_per_second\":1568.012544100353}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-mSAKxYuG0lDWzRiAlsG8ENLy98XIkXLs","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.612,"prompt_per_token_ms":0.0704423676012461,"prompt_per_second":14196.002122766673,"predicted_n":18,"predicted_ms":10.896,"predicted_per_token_ms":0.6409411764705882,"predicted_per_second":1560.2055800293685}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-077uQmf3uhuRyj2b0xx8y5DhQPBTGaRi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.721,"prompt_per_token_ms":1.721,"prompt_per_second":581.0575246949447,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-h36sPdJHET0p3Ep8AZxj5TJnI5mzxcgg","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.157,"prompt_per_token_ms":0.07214018691588785,"prompt_per_second":13861.899209742196,"predicted_n":10,"predicted_ms":10.908,"predicted_per_token_ms":1.212,"predicted_per_second":825.0825082508252}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OXy9kqsIXy1JxYqJTtuEXxDN69KrFaNE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.24,"prompt_per_token_ms":1.24,"prompt_per_second":806.4516129032259,"predicted_n":18,"predicted_ms":37.682,"predicted_per_token_ms":2.2165882352941177,"predicted_per_second":451.1437821771668}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-eMv7bAfvsjdY27aF6B3ROiS55ZM7RJoB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.353,"prompt_per_token_ms":1.353,"prompt_per_second":739.0983000739099,"predicted_n":12,"predicted_ms":5.149,"predicted_per_token_ms":0.4680909090909091,"predicted_per_second":2136.3371528452126}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ofdp40wvU1sHndiw2IOb9esP5wdAWPv2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.33,"prompt_per_token_ms":1.33,"prompt_per_second":751.8796992481202,"predicted_n":10,"predicted_ms":6.058,"predicted_per_token_ms":0.6731111111111111,"predicted_per_second":1485.6388246946187}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OAA3qCPi4qZZvvkYWozU1tW3K7YZSgFB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.713,"prompt_per_token_ms":0.713,"prompt_per_second":1402.5245441795232,"predicted_n":15,"predicted_ms":8.058,"predicted_per_token_ms":0.5755714285714285,"predicted_per_second":1737.4038222884092}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VWxsLfbsXI2oMg4OUCz0063auRlHQYLI","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.841,"prompt_per_token_ms":0.841,"prompt_per_second":1189.0606420927468,"predicted_n":8,"predicted_ms":3.852,"predicted_per_token_ms":0.5502857142857143,"predicted_per_second":1817.2377985462097}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0940gtdlUrqbcwJ9VbLM0uVBD7Edz0MK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.486,"prompt_per_token_ms":1.486,"prompt_per_second":672.9475100942127,"predicted_n":9,"predicted_ms":9.201,"predicted_per_token_ms":1.150125,"predicted_per_second":869.4707097054668}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7gLnYSjDEmen2Ox0CGs5J9o61t3ge77s","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.848,"prompt_per_token_ms":0.848,"prompt_per_second":1179.245283018868,"predicted_n":9,"predicted_ms":4.857,"predicted_per_token_ms":0.607125,"predicted_per_second":1647.1072678608193}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-zbn1JL3YCnRFafyEKapPrXRLubCbSGks","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.116,"prompt_per_token_ms":1.116,"prompt_per_second":896.0573476702508,"predicted_n":9,"predicted_ms":3.54,"predicted_per_token_ms":0.4425,"predicted_per_second":2259.8870056497176}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-vONKe1flr3GfZ4XBKNSBTQUGZJaQq5KG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.624,"prompt_per_token_ms":0.624,"prompt_per_second":1602.5641025641025,"predicted_n":9,"predicted_ms":5.254,"predicted_per_token_ms":0.65675,"predicted_per_second":1522.6494099733538}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-1rKn1DkrIr0DbVdaC8BotSkaevbb7JvT","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.023,"prompt_per_token_ms":2.023,"prompt_per_second":494.31537320810673,"predicted_n":9,"predicted_ms":7.586,"predicted_per_token_ms":0.94825,"predicted_per_second":1054.5742156604272}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LGZvMgP8UqIZMUkNheRaE8kZYhto2NEw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.291,"prompt_per_token_ms":1.291,"prompt_per_second":774.593338497289,"predicted_n":9,"predicted_ms":5.381,"predicted_per_token_ms":0.672625,"predicted_per_second":1486.7125069689648}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-xiKzuhKK3I5u0Swnanuu8I8dqTh2HWmW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.326,"prompt_per_token_ms":1.326,"prompt_per_second":754.1478129713423,"predicted_n":9,"predicted_ms":8.359,"predicted_per_token_ms":1.044875,"predicted_per_second":957.0522789807393}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-q6fO2cBfs5osoNjT8XYgKbtjRJOzI4HB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.688,"prompt_per_token_ms":0.688,"prompt_per_second":1453.4883720930234,"predicted_n":9,"predicted_ms":6.24,"predicted_per_token_ms":0.78,"predicted_per_second":1282.051282051282}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624723,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-w4A6oxBfqwL2OIlJsjGCgUhnHw59b9ow","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.908,"prompt_per_token_ms":0.07136448598130841,"prompt_per_second":14012.572027239392,"predicted_n":27,"predicted_ms":17.497,"predicted_per_token_ms":0.6729615384615385,"predicted_per_second":1485.9690232611306}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-VICWAUrCRXUUtLJafs0B751CjW6CuN87","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-VICWAUrCRXUUtLJafs0B751CjW6CuN87","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-VICWAUrCRXUUtLJafs0B751CjW6CuN87","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.809,"prompt_per_token_ms":0.809,"prompt_per_second":1236.0939431396785,"predicted_n":14,"predicted_ms":43.48,"predicted_per_token_ms":3.3446153846153845,"predicted_per_second":298.98804047838087}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.508,"prompt_per_token_ms":1.508,"prompt_per_second":663.1299734748011,"predicted_n":9,"predicted_ms":7.28,"predicted_per_token_ms":0.91,"predicted_per_second":1098.901098901099}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-eX6DhfvXzlxnE7CrpSf4a1ELx08SA30o","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.508,"prompt_per_token_ms":1.508,"prompt_per_second":663.1299734748011,"predicted_n":9,"predicted_ms":7.28,"predicted_per_token_ms":0.91,"predicted_per_second":1098.901098901099}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puzzle"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-jizj8RX9BviVMQkwZwov6QHEDV9vFpVr","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":28.067,"prompt_per_token_ms":0.087709375,"prompt_per_second":11401.289770905334,"predicted_n":23,"predicted_ms":14.152,"predicted_per_token_ms":0.6432727272727272,"predicted_per_second":1554.5505935556812}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game opens with a song that the owners wrote for their first son, and"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pu"}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.327,"prompt_per_token_ms":22.327,"prompt_per_second":44.78882071035069,"predicted_n":19,"predicted_ms":10.924,"predicted_per_token_ms":0.6068888888888888,"predicted_per_second":1647.7480776272428}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-AeIvxNFiavYWqFJ3fX4af4fH7tqEuCJG","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.327,"prompt_per_token_ms":22.327,"prompt_per_second":44.78882071035069,"predicted_n":19,"predicted_ms":10.924,"predicted_per_token_ms":0.6068888888888888,"predicted_per_second":1647.7480776272428}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-RHmsY4OTafY08tvFFzt7yYUsX7vdHID3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364,"prompt_tokens_details":{"cached_tokens":22}},"timings":{"cache_n":22,"prompt_n":316,"prompt_ms":21.518,"prompt_per_token_ms":0.06809493670886076,"prompt_per_second":14685.379682126591,"predicted_n":26,"predicted_ms":23.686,"predicted_per_token_ms":0.94744,"predicted_per_second":1055.4758084944692}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in room"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":21.207,"prompt_per_token_ms":21.207,"prompt_per_second":47.15424152402508,"predicted_n":23,"predicted_ms":15.776,"predicted_per_token_ms":0.7170909090909091,"predicted_per_second":1394.523326572008}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624723,"id":"chatcmpl-R7kwol7vAFTt9Aaivgl8llWLfKTbU7wf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":21.207,"prompt_per_token_ms":21.207,"prompt_per_second":47.15424152402508,"predicted_n":23,"predicted_ms":15.776,"predicted_per_token_ms":0.7170909090909091,"predicted_per_second":1394.523326572008}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-wojZXtv10DXS4pJIz7JszHg3J1i4hWzl","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.307,"prompt_per_token_ms":0.06637694704049844,"prompt_per_second":15065.471441310368,"predicted_n":20,"predicted_ms":13.148,"predicted_per_token_ms":0.692,"predicted_per_second":1445.0867052023123}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798624723,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-17aQxFkdoEaBXpcsTsCnI4DKOwnMxvtP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.141,"prompt_per_token_ms":22.141,"prompt_per_second":45.16507836141096,"predicted_n":12,"predicted_ms":9.232,"predicted_per_token_ms":0.8392727272727272,"predicted_per_second":1191.5077989601389}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-hBOg8xoHD8FD89s8P7ymWdBBLNQoj4L0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":34.933,"prompt_per_token_ms":0.10882554517133956,"prompt_per_second":9189.018979188733,"predicted_n":27,"predicted_ms":26.51,"predicted_per_token_ms":1.0196153846153846,"predicted_per_second":980.761976612599}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624724,"id":"chatcmpl-YLcwMtVfVdKgRuLOPPgldEouYHDEfPuf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624724,"id":"chatcmpl-YLcwMtVfVdKgRuLOPPgldEouYHDEfPuf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624724,"id":"chatcmpl-YLcwMtVfVdKgRuLOPPgldEouYHDEfPuf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624724,"id":"chatcmpl-YLcwMtVfVdKgRuLOPPgldEouYHDEfPuf","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.056,"prompt_per_token_ms":1.056,"prompt_per_second":946.9696969696969,"predicted_n":2,"predicted_ms":0.389,"predicted_per_token_ms":0.389,"predicted_per_second":2570.694087403599}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-StQXOcAag6oDyVCTXhLpl8r0uI7Z9voj","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.146,"prompt_per_token_ms":2.146,"prompt_per_second":465.98322460391427,"predicted_n":9,"predicted_ms":7.834,"predicted_per_token_ms":0.97925,"predicted_per_second":1021.1896859841717}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624724,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-eF0lQfUn8vHv6TAin9ZrTx1uGQjXfemp","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.246,"prompt_per_token_ms":1.246,"prompt_per_second":802.5682182985554,"predicted_n":2,"predicted_ms":0.867,"predicted_per_token_ms":0.867,"predicted_per_second":1153.4025374855826}}'
...
