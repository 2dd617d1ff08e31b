# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 62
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
      recording: 0
      way: scripted
      stops:
      - [END]
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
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
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      - [eight~~never~~]
      backing: {held-text-lost: 2}
    unfinished-on-limit stream 0 counter-test:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - ['#']
      varies: {cell: unfinished-on-limit stream, attempt: 0, code: counter-test, mode: stream}
    unfinished-on-limit stream 1 counter-test:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - ['#']
      varies: {cell: unfinished-on-limit stream, attempt: 1, code: counter-test, mode: stream}
    empty-stream stream:
      fingerprint: 5029a0ea55dd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', 't: o']
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-gJzi0wwml0qPy8wAvdyc7u8tPH400nJm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":76.703,"prompt_per_token_ms":0.23895015576323989,"prompt_per_second":4184.973208349087,"predicted_n":16,"predicted_ms":98.139,"predicted_per_token_ms":6.542599999999999,"predicted_per_second":152.84443493412405}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.623,"prompt_per_token_ms":6.623,"prompt_per_second":150.98897780462025,"predicted_n":12,"predicted_ms":51.503,"predicted_per_token_ms":4.682090909090909,"predicted_per_second":213.57979146845813}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-DFRfb7F469swn6k6OOZ3WMELqUHNNfn4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.623,"prompt_per_token_ms":6.623,"prompt_per_second":150.98897780462025,"predicted_n":12,"predicted_ms":51.503,"predicted_per_token_ms":4.682090909090909,"predicted_per_second":213.57979146845813}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EGOeYcMh1ekoIS3SQWDKan4ExiLmhq8O","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":109.85,"prompt_per_token_ms":0.3422118380062305,"prompt_per_second":2922.1665908056443,"predicted_n":15,"predicted_ms":65.459,"predicted_per_token_ms":4.675642857142857,"predicted_per_second":213.8743335522999}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-GBo6Uqqb8aY6oGObBeGKMyQ4zKJM6rNi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.737,"prompt_per_token_ms":9.737,"prompt_per_second":102.70103728047653,"predicted_n":11,"predicted_ms":68.175,"predicted_per_token_ms":6.8175,"predicted_per_second":146.6813348001467}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798609046,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798609047,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609047,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609047,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609047,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609047,"id":"chatcmpl-dPpHbQgp8RQmQj7rRePwjMA63bzjTuzZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":92.541,"prompt_per_token_ms":0.28828971962616823,"prompt_per_second":3468.7327779038483,"predicted_n":19,"predicted_ms":206.073,"predicted_per_token_ms":11.448500000000001,"predicted_per_second":87.34768746997423}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609047,"id":"chatcmpl-x20C4e1JLbpxsZxF4iyzq5e5lwVciW4R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.074,"prompt_per_token_ms":11.074,"prompt_per_second":90.30160736861116,"predicted_n":15,"predicted_ms":110.471,"predicted_per_token_ms":7.890785714285714,"predicted_per_second":126.73009206035972}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more"}}],"created":1798609047,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-6rauT7AHBxZ5zGMdkjOYEplsOGf3r7LA","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":92.046,"prompt_per_token_ms":0.2867476635514019,"prompt_per_second":3487.3867414119027,"predicted_n":27,"predicted_ms":181.59,"predicted_per_token_ms":6.984230769230769,"predicted_per_second":143.17969051159204}}'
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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798609047,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vmyUnr2ZzLy9iKSOXkFfg5kFdFSvesHP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.492,"prompt_per_token_ms":8.492,"prompt_per_second":117.75788977861515,"predicted_n":24,"predicted_ms":252.385,"predicted_per_token_ms":10.973260869565218,"predicted_per_second":91.13061394298394}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day\"\"\""}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609047,"id":"chatcmpl-5q50nPbXqOMGvU5g7bwGQ5aepXzXyF2J","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.349,"prompt_per_token_ms":4.349,"prompt_per_second":229.93791676247412,"predicted_n":27,"predicted_ms":111.096,"predicted_per_token_ms":4.272923076923077,"predicted_per_second":234.0318283286527}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609048,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798609048,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.309,"prompt_per_token_ms":1.309,"prompt_per_second":763.9419404125287,"predicted_n":24,"predicted_ms":243.446,"predicted_per_token_ms":10.584608695652173,"predicted_per_second":94.47680389080124}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609048,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609048,"id":"chatcmpl-vaY63Jss4DjLMihPfYiWs10X2wOdWVr4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.309,"prompt_per_token_ms":1.309,"prompt_per_second":763.9419404125287,"predicted_n":24,"predicted_ms":243.446,"predicted_per_token_ms":10.584608695652173,"predicted_per_second":94.47680389080124}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609047,"id":"chatcmpl-t7uJfq2fWF8BUIVQOptRQPG2z7BMaCA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":111.766,"prompt_per_token_ms":0.34818068535825547,"prompt_per_second":2872.0720075872805,"predicted_n":14,"predicted_ms":88.092,"predicted_per_token_ms":6.776307692307692,"predicted_per_second":147.57299187213368}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.49,"prompt_per_token_ms":7.49,"prompt_per_second":133.5113484646195,"predicted_n":11,"predicted_ms":49.64,"predicted_per_token_ms":4.964,"predicted_per_second":201.45044319097502}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609047,"id":"chatcmpl-XK9UBBC1Ygnp4CXuTtTrOmyfeYRYFIwy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.49,"prompt_per_token_ms":7.49,"prompt_per_second":133.5113484646195,"predicted_n":11,"predicted_ms":49.64,"predicted_per_token_ms":4.964,"predicted_per_second":201.45044319097502}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798609047,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-CAi6NgAHpB5N3ysGm9SWuOuHFAMoNZBP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":79.672,"prompt_per_token_ms":0.2481993769470405,"prompt_per_second":4029.0189778090175,"predicted_n":13,"predicted_ms":57.872,"predicted_per_token_ms":4.822666666666667,"predicted_per_second":207.3541609068289}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798609047,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-U8qAefyo2UjX8Dp0VxZOWLLdu812nzJ5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.052,"prompt_per_token_ms":5.052,"prompt_per_second":197.94140934283453,"predicted_n":9,"predicted_ms":37.928,"predicted_per_token_ms":4.741,"predicted_per_second":210.92596498628984}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609048,\"id\":\"chatcmpl-Cy1gjIzq8CodmXgA8ubgHwKSn9tewI2k\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":119.784,\"prompt_per_token_ms\":0.37315887850467294,\"prompt_per_second\":2679.8236826287316,\"predicted_n\":8,\"predicted_ms\":44.082,\"predicted_per_token_ms\":6.297428571428571,\"predicted_per_second\":158.7949730048546}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":79.221,\"prompt_per_token_ms\":79.221,\"prompt_per_second\":12.622915641054771,\"predicted_n\":4,\"predicted_ms\":14.793,\"predicted_per_token_ms\":4.931,\"predicted_per_second\":202.79862096937742}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609048,\"id\":\"chatcmpl-kg53svgQIou3NrO0XKxxMsfOMHpkbm9Z\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":79.221,\"prompt_per_token_ms\":79.221,\"prompt_per_second\":12.622915641054771,\"predicted_n\":4,\"predicted_ms\":14.793,\"predicted_per_token_ms\":4.931,\"predicted_per_second\":202.79862096937742}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798609048,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-1tKt2XaVApKcLo6l8XNlvrfgNg4pZWr2\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":79.42,\"prompt_per_token_ms\":0.24741433021806855,\"prompt_per_second\":4041.8030722739863,\"predicted_n\":13,\"predicted_ms\":31.619,\"predicted_per_token_ms\":2.634916666666667,\"predicted_per_second\":379.51864385337933}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798609048,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-tdFdOzH6VQaNzgBsAiMh6P1FGzY4IhvN\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":67.258,\"prompt_per_token_ms\":67.258,\"prompt_per_second\":14.868119777572929,\"predicted_n\":12,\"predicted_ms\":64.102,\"predicted_per_token_ms\":5.827454545454546,\"predicted_per_second\":171.60151009328882}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609048,"id":"chatcmpl-rgGyyaNqcsJaIObK5l3GxSh5ebyv7TMf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":67.494,"prompt_per_token_ms":0.21026168224299066,"prompt_per_second":4755.978309183039,"predicted_n":35,"predicted_ms":291.946,"predicted_per_token_ms":8.58664705882353,"predicted_per_second":116.45989326793311}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.491,"prompt_per_token_ms":11.491,"prompt_per_second":87.02462796971543,"predicted_n":32,"predicted_ms":295.845,"predicted_per_token_ms":9.543387096774195,"predicted_per_second":104.78460004394192}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609048,"id":"chatcmpl-tFDpe6y4x3Yc4WZzYvTSzsWGo6iNXqjr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.491,"prompt_per_token_ms":11.491,"prompt_per_second":87.02462796971543,"predicted_n":32,"predicted_ms":295.845,"predicted_per_token_ms":9.543387096774195,"predicted_per_second":104.78460004394192}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609048,"id":"chatcmpl-3e8hG0pUZGCI9QWNuyymBUdCKyAOutz2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":131.292,"prompt_per_token_ms":0.4102875,"prompt_per_second":2437.315297200134,"predicted_n":9,"predicted_ms":59.957,"predicted_per_token_ms":7.494625,"predicted_per_second":133.42895741948396}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.096,"prompt_per_token_ms":1.096,"prompt_per_second":912.4087591240875,"predicted_n":5,"predicted_ms":38.888,"predicted_per_token_ms":9.722,"predicted_per_second":102.85949393128986}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609048,"id":"chatcmpl-QIDvbllqbiBfgBGSc5niywGPvIKkHiFo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.096,"prompt_per_token_ms":1.096,"prompt_per_second":912.4087591240875,"predicted_n":5,"predicted_ms":38.888,"predicted_per_token_ms":9.722,"predicted_per_second":102.85949393128986}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798609048,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-KxEpqHUfNJe1Sgn8qutjtbthKYDFpTxV","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":103.04,"prompt_per_token_ms":0.3209968847352025,"prompt_per_second":3115.295031055901,"predicted_n":15,"predicted_ms":96.028,"predicted_per_token_ms":6.859142857142857,"predicted_per_second":145.7908110134544}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798609048,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4FvW52stY3E57UUmbt2vqYGczFyC6ikX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.717,"prompt_per_token_ms":7.717,"prompt_per_second":129.58403524685758,"predicted_n":8,"predicted_ms":27.221,"predicted_per_token_ms":3.888714285714286,"predicted_per_second":257.15440285074027}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609049,"id":"chatcmpl-pc8Mr3fH7dTdfeue2mrgllfZeB7NTJHv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":105.229,"prompt_per_token_ms":0.32781619937694706,"prompt_per_second":3050.4898839673474,"predicted_n":11,"predicted_ms":164.03,"predicted_per_token_ms":16.403,"predicted_per_second":60.96445772114856}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.601,"prompt_per_token_ms":17.601,"prompt_per_second":56.81495369581274,"predicted_n":7,"predicted_ms":46.588,"predicted_per_token_ms":7.764666666666667,"predicted_per_second":128.78852923499613}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609049,"id":"chatcmpl-1SCpQJAvoEmHIuMQwl3utzx3P3hsjpH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.601,"prompt_per_token_ms":17.601,"prompt_per_second":56.81495369581274,"predicted_n":7,"predicted_ms":46.588,"predicted_per_token_ms":7.764666666666667,"predicted_per_second":128.78852923499613}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798609049,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-v1D9xhlS6gY1QzyflJ4Sr6WVGPLJUo3M","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":95.792,"prompt_per_token_ms":0.29841744548286603,"prompt_per_second":3351.0105227993986,"predicted_n":11,"predicted_ms":71.448,"predicted_per_token_ms":7.144799999999999,"predicted_per_second":139.96193035494346}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798609049,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-XlEuw28skSDmuiwvAGUrlNGYphxSCJlB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.216,"prompt_per_token_ms":12.216,"prompt_per_second":81.85985592665358,"predicted_n":6,"predicted_ms":35.862,"predicted_per_token_ms":7.1724000000000006,"predicted_per_second":139.4233450448943}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609049,"id":"chatcmpl-cRgDQhrx6JLIFGWmuh9Lx4OrbJYxo87R","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":229.119,"prompt_per_token_ms":0.7137663551401869,"prompt_per_second":1401.0186846136726,"predicted_n":17,"predicted_ms":138.649,"predicted_per_token_ms":8.6655625,"predicted_per_second":115.39931770153409}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.499,"prompt_per_token_ms":12.499,"prompt_per_second":80.00640051204095,"predicted_n":10,"predicted_ms":83.779,"predicted_per_token_ms":9.308777777777777,"predicted_per_second":107.42548848756849}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609049,"id":"chatcmpl-uOoAjNx6d4N7PjndNptfBXKUzjSQATjX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.499,"prompt_per_token_ms":12.499,"prompt_per_second":80.00640051204095,"predicted_n":10,"predicted_ms":83.779,"predicted_per_token_ms":9.308777777777777,"predicted_per_second":107.42548848756849}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609049,"id":"chatcmpl-SyjuRy07FIUvNQZKYE9KAxnOk9wSrHRK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":229.201,"prompt_per_token_ms":0.7140218068535825,"prompt_per_second":1400.5174497493465,"predicted_n":22,"predicted_ms":187.042,"predicted_per_token_ms":8.906761904761904,"predicted_per_second":112.27424856449353}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798609049,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.469,"prompt_per_token_ms":10.469,"prompt_per_second":95.52010698251982,"predicted_n":20,"predicted_ms":232.318,"predicted_per_token_ms":12.227263157894738,"predicted_per_second":81.78445062371405}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609050,"id":"chatcmpl-wcnLl8J4fhSIR8nHesy0qBGKDGsA8P2Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.469,"prompt_per_token_ms":10.469,"prompt_per_second":95.52010698251982,"predicted_n":20,"predicted_ms":232.318,"predicted_per_token_ms":12.227263157894738,"predicted_per_second":81.78445062371405}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"}}],"created":1798609050,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-nZCBggYy7cxOwm1bxUbIIdnNfyc9FkMN","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.007,"prompt_per_token_ms":0.3084330218068536,"prompt_per_second":3242.194996313392,"predicted_n":16,"predicted_ms":189.565,"predicted_per_token_ms":12.637666666666666,"predicted_per_second":79.12853111070082}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we "}}],"created":1798609050,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-K1UX90apr3GN86qCs3VS3Xk8lmPiD2F2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.844,"prompt_per_token_ms":11.844,"prompt_per_second":84.43093549476528,"predicted_n":10,"predicted_ms":88.07,"predicted_per_token_ms":9.785555555555554,"predicted_per_second":102.19143862836381}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}],"created":1798609050,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-gKzki1bv2YIoxRfsmORGus3DdH22lzmV","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":105.647,"prompt_per_token_ms":0.3291183800623053,"prompt_per_second":3038.4204000113587,"predicted_n":18,"predicted_ms":258.393,"predicted_per_token_ms":15.199588235294115,"predicted_per_second":65.7912559550762}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we "}}],"created":1798609050,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-1rWyNlf53gMB5E35fWrgl17f5QiKhXKA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.963,"prompt_per_token_ms":11.963,"prompt_per_second":83.59107247345985,"predicted_n":12,"predicted_ms":111.629,"predicted_per_token_ms":10.148090909090909,"predicted_per_second":98.54070178896164}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609050,"id":"chatcmpl-dPXXawtjj23dCYQJnwlV8BZhWnqZBi36","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":111.733,"prompt_per_token_ms":0.3480778816199377,"prompt_per_second":2872.9202652752547,"predicted_n":14,"predicted_ms":83.508,"predicted_per_token_ms":6.423692307692307,"predicted_per_second":155.67370790822437}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609050,"id":"chatcmpl-vWSV5X5s1aRQjjXcPXFCWWkCyikowC6k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.889,"prompt_per_token_ms":11.889,"prompt_per_second":84.11136344520145,"predicted_n":14,"predicted_ms":127.572,"predicted_per_token_ms":9.813230769230769,"predicted_per_second":101.90323895525663}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-cufXDAW4JfKlzt6ufXBZdgz8qMpSRt7s","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":112.661,"prompt_per_token_ms":0.35096884735202494,"prompt_per_second":2849.2557317971614,"predicted_n":20,"predicted_ms":243.998,"predicted_per_token_ms":12.841999999999999,"predicted_per_second":77.8694907335306}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-u3LFbaaCc3TFpq4c9mNFPy6agPwngp5e","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.324,"prompt_per_token_ms":11.324,"prompt_per_second":88.30801836806782,"predicted_n":20,"predicted_ms":123.849,"predicted_per_token_ms":6.518368421052632,"predicted_per_second":153.41262343660424}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798609050,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609051,\"id\":\"chatcmpl-lJtE9Vs75euLIZaelYxL0njvsxRdWrSy\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":99.747,\"prompt_per_token_ms\":0.31073831775700933,\"prompt_per_second\":3218.1418990044813,\"predicted_n\":21,\"predicted_ms\":160.009,\"predicted_per_token_ms\":8.000449999999999,\"predicted_per_second\":124.99296914548557}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609051,\"id\":\"chatcmpl-C6EyNzb89TjxASqCkziArDZqWMQKo5w2\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":11.271,\"prompt_per_token_ms\":11.271,\"prompt_per_second\":88.72327211427557,\"predicted_n\":21,\"predicted_ms\":125.002,\"predicted_per_token_ms\":6.2501,\"predicted_per_second\":159.99744004095936}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-bPiOvlYIa9hs4lC6xjSZyiOvs5q95v1g","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":92.814,"prompt_per_token_ms":0.28914018691588783,"prompt_per_second":3458.5299631521107,"predicted_n":18,"predicted_ms":105.019,"predicted_per_token_ms":6.177588235294118,"predicted_per_second":161.87547015301993}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dIKzAs921J3Cn7qLPdqTGdckr0GlHFqW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.908,"prompt_per_token_ms":8.908,"prompt_per_second":112.2586439155815,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-txGIKHTR6QWyizHlxTl1Ujo2U1mzSDdT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.113,"prompt_per_token_ms":0.255803738317757,"prompt_per_second":3909.247013262212,"predicted_n":10,"predicted_ms":47.895,"predicted_per_token_ms":5.321666666666667,"predicted_per_second":187.91105543376133}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0o8bFUb3J2VP20hc0OOCIRR4LA4AygtB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.046,"prompt_per_token_ms":4.046,"prompt_per_second":247.15768660405337,"predicted_n":12,"predicted_ms":131.402,"predicted_per_token_ms":11.945636363636362,"predicted_per_second":83.71257667311001}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798609051,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-doSVTcIQew69fOQewu9Q73GoEMs6jNCT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.849,"prompt_per_token_ms":9.849,"prompt_per_second":101.5331505736623,"predicted_n":10,"predicted_ms":49.735,"predicted_per_token_ms":5.526111111111111,"predicted_per_second":180.95908314064542}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3Z2FOYQIpnrQEPRyfCWCQEgO2j1rbb1p","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.207,"prompt_per_token_ms":8.207,"prompt_per_second":121.84720360667721,"predicted_n":15,"predicted_ms":72.836,"predicted_per_token_ms":5.202571428571429,"predicted_per_second":192.2126421000604}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JylBLSagmza02JO3dq8CSDiZEmPPNVnd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":80.847,"prompt_per_token_ms":80.847,"prompt_per_second":12.369042759780822,"predicted_n":8,"predicted_ms":29.097,"predicted_per_token_ms":4.156714285714286,"predicted_per_second":240.5746296869093}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-aGwOIPZ75kTyLOxsue9oZrKZxccNYFkL","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":80.783,"prompt_per_token_ms":0.2516604361370717,"prompt_per_second":3973.6083086788058,"predicted_n":9,"predicted_ms":29.812,"predicted_per_token_ms":3.7265,"predicted_per_second":268.3483161143164}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-npkjOzwukIG8eMEKPASICOWI1Pz0Bxhm","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":77.007,"prompt_per_token_ms":0.23989719626168227,"prompt_per_second":4168.452218629474,"predicted_n":9,"predicted_ms":30.055,"predicted_per_token_ms":3.756875,"predicted_per_second":266.1786724338712}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, empty-stream stream, match-on-limit stream]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-2EV7yTUDZlIYYJZKcwFj9qSqchQKvTyA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":76.928,"prompt_per_token_ms":76.928,"prompt_per_second":12.999168053244594,"predicted_n":9,"predicted_ms":30.32,"predicted_per_token_ms":3.79,"predicted_per_second":263.85224274406335}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-kKOrtz0fW6wcmglU4jW2WX9ZpXTVw2SS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.903,"prompt_per_token_ms":15.903,"prompt_per_second":62.88121738036848,"predicted_n":9,"predicted_ms":20.813,"predicted_per_token_ms":2.601625,"predicted_per_second":384.37515014654304}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-iTCLPt6bNSiylb6rPhs6LGNVBb4gs2kZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.076,"prompt_per_token_ms":7.076,"prompt_per_second":141.32278123233465,"predicted_n":9,"predicted_ms":37.779,"predicted_per_token_ms":4.722375,"predicted_per_second":211.7578548929299}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JDfgOKZHP1ajAOa6jVg2Z3u373KnafXg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.758,"prompt_per_token_ms":2.758,"prompt_per_second":362.58158085569255,"predicted_n":9,"predicted_ms":22.386,"predicted_per_token_ms":2.79825,"predicted_per_second":357.3662110247476}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-LRLGvpPcbI4FV3aYacwTlkE0dtn7RjB3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.457,"prompt_per_token_ms":10.457,"prompt_per_second":95.6297217175098,"predicted_n":9,"predicted_ms":12.789,"predicted_per_token_ms":1.598625,"predicted_per_second":625.5375713503793}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream]
    role: control
    attempt: 1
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-20WeA0dRl4UlPC5WeYeOQO7KnLMhaT17","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.637,"prompt_per_token_ms":7.637,"prompt_per_second":130.941469163284,"predicted_n":9,"predicted_ms":23.843,"predicted_per_token_ms":2.980375,"predicted_per_second":335.52824728431824}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 1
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-JlVoEm2r3Vj0HOE9ESecAKPDaum6CO0e","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.329,"prompt_per_token_ms":6.329,"prompt_per_second":158.00284405119294,"predicted_n":9,"predicted_ms":13.081,"predicted_per_token_ms":1.635125,"predicted_per_second":611.574038682058}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-hw8iyOfOONH9PNluQibpzFT0a3XDLfIv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.27,"prompt_per_token_ms":3.27,"prompt_per_second":305.8103975535168,"predicted_n":9,"predicted_ms":17.304,"predicted_per_token_ms":2.163,"predicted_per_second":462.32085067036525}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream 1 counter-test]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-lp0Ak7Tih2gRYh0Km101nSmDneK5k8jz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.321,"prompt_per_token_ms":11.321,"prompt_per_second":88.33141948591114,"predicted_n":9,"predicted_ms":18.646,"predicted_per_token_ms":2.33075,"predicted_per_second":429.046444277593}}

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
    body: '{"model": "scripted", "stop": ["Count: o", "t: o"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-SRzSgqZxM6FltKd7Y23REgrt0gODaS8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-SRzSgqZxM6FltKd7Y23REgrt0gODaS8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-SRzSgqZxM6FltKd7Y23REgrt0gODaS8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.964,"prompt_per_token_ms":0.964,"prompt_per_second":1037.344398340249,"predicted_n":2,"predicted_ms":0.522,"predicted_per_token_ms":0.522,"predicted_per_second":1915.7088122605364}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.002,"prompt_per_token_ms":1.002,"prompt_per_second":998.003992015968,"predicted_n":9,"predicted_ms":17.416,"predicted_per_token_ms":2.177,"predicted_per_second":459.34772622875516}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-XEcZ3AyeAeTqCMAGed9MouQPrhsKVZnT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.002,"prompt_per_token_ms":1.002,"prompt_per_second":998.003992015968,"predicted_n":9,"predicted_ms":17.416,"predicted_per_token_ms":2.177,"predicted_per_second":459.34772622875516}}

        data: [DONE]

...
