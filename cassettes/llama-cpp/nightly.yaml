# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:58:06Z', release: 4}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624687,"id":"chatcmpl-a3A1SR3rVgER19uZmms6fKl14ASwM7AH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":16.12,"prompt_per_token_ms":0.05021806853582555,"prompt_per_second":19913.151364764264,"predicted_n":16,"predicted_ms":25.411,"predicted_per_token_ms":1.5881875,"predicted_per_second":629.6485773877454}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.899,"prompt_per_token_ms":1.899,"prompt_per_second":526.592943654555,"predicted_n":12,"predicted_ms":19.167,"predicted_per_token_ms":1.59725,"predicted_per_second":626.0760682422914}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624687,"id":"chatcmpl-IzMamFQSMgj7m2vQHIR8viZdayNshtUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.899,"prompt_per_token_ms":1.899,"prompt_per_second":526.592943654555,"predicted_n":12,"predicted_ms":19.167,"predicted_per_token_ms":1.59725,"predicted_per_second":626.0760682422914}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-4lNs5WkOVLBPOH8xcrCVvrOtpdg2ax1X","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.462,"prompt_per_token_ms":0.054398753894081,"prompt_per_second":18382.77402359409,"predicted_n":15,"predicted_ms":40.146,"predicted_per_token_ms":2.6764,"predicted_per_second":373.63622776864446}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-f1DHQoQB6mY0xcPO9ZL37kiILCWwg0Yr","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.228,"prompt_per_token_ms":1.228,"prompt_per_second":814.3322475570033,"predicted_n":11,"predicted_ms":16.773,"predicted_per_token_ms":1.5248181818181819,"predicted_per_second":655.8158945925}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-7rCKdqQW2udLd5ZaqUCpgvHu0rLsCcxl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.168,"prompt_per_token_ms":0.05348286604361371,"prompt_per_second":18697.57688723206,"predicted_n":19,"predicted_ms":41.943,"predicted_per_token_ms":2.207526315789474,"predicted_per_second":452.9957323033641}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two words"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**User:"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not yet,"}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-0rslhJCBje2AonkH9ZDuOoq5hF3taZ8L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.022,"prompt_per_token_ms":2.022,"prompt_per_second":494.5598417408507,"predicted_n":15,"predicted_ms":17.52,"predicted_per_token_ms":1.168,"predicted_per_second":856.1643835616438}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624687,"id":"chatcmpl-mHkg3tjTVPVEggut4JvNnQEtOBjnGDt8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.741,"prompt_per_token_ms":0.05526791277258567,"prompt_per_second":18093.681303195986,"predicted_n":14,"predicted_ms":39.054,"predicted_per_token_ms":2.7895714285714286,"predicted_per_second":358.47800481384746}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" & Jerry"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.023,"prompt_per_token_ms":2.023,"prompt_per_second":494.31537320810673,"predicted_n":11,"predicted_ms":17.823,"predicted_per_token_ms":1.6202727272727273,"predicted_per_second":617.1800482522583}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624687,"id":"chatcmpl-0q98Vxw89QjZHL66UhgunE21IkTYylsV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.023,"prompt_per_token_ms":2.023,"prompt_per_second":494.31537320810673,"predicted_n":11,"predicted_ms":17.823,"predicted_per_token_ms":1.6202727272727273,"predicted_per_second":617.1800482522583}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-TprLpf5CH3dQWyXjwWpxu6eOQX5aVlwT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.489,"prompt_per_token_ms":0.05448286604361371,"prompt_per_second":18354.394190634113,"predicted_n":13,"predicted_ms":18.94,"predicted_per_token_ms":1.456923076923077,"predicted_per_second":686.378035902851}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dGnYT6cXssbc7L5G4hT8HwYMIr2eTEP4","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.898,"prompt_per_token_ms":1.898,"prompt_per_second":526.8703898840886,"predicted_n":9,"predicted_ms":19.818,"predicted_per_token_ms":2.202,"predicted_per_second":454.1326067211626}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624687,\"id\":\"chatcmpl-riQofI5owQ2phCgMTjAmMKonQjISxyWK\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":18.41,\"prompt_per_token_ms\":0.05735202492211838,\"prompt_per_second\":17436.175991309072,\"predicted_n\":8,\"predicted_ms\":13.033,\"predicted_per_token_ms\":1.629125,\"predicted_per_second\":613.8264405739277}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":17.107,\"prompt_per_token_ms\":17.107,\"prompt_per_second\":58.455602969544636,\"predicted_n\":4,\"predicted_ms\":6.351,\"predicted_per_token_ms\":1.58775,\"predicted_per_second\":629.822075263738}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624688,\"id\":\"chatcmpl-Mwz9TaJ8GOIHU5ierg747vcwQavWXwDa\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":17.107,\"prompt_per_token_ms\":17.107,\"prompt_per_second\":58.455602969544636,\"predicted_n\":4,\"predicted_ms\":6.351,\"predicted_per_token_ms\":1.58775,\"predicted_per_second\":629.822075263738}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798624688,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-5wrSwMqboWn2T1E6uXw1xibFl8pFeFXy\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":19.345,\"prompt_per_token_ms\":0.06026479750778816,\"prompt_per_second\":16593.43499612303,\"predicted_n\":13,\"predicted_ms\":14.433,\"predicted_per_token_ms\":1.1102307692307691,\"predicted_per_second\":900.7136423473984}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798624688,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-4hiQOxoJCSkv1IEiYeyUGIjBgFqSBhct\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.056,\"prompt_per_token_ms\":1.056,\"prompt_per_second\":946.9696969696969,\"predicted_n\":12,\"predicted_ms\":11.052,\"predicted_per_token_ms\":0.9209999999999999,\"predicted_per_second\":1085.7763300760043}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-UVrY8xcLJM9PBtNzSjNQPrVTotsF3YaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.153,"prompt_per_token_ms":0.05655140186915887,"prompt_per_second":17683.02759874401,"predicted_n":35,"predicted_ms":51.504,"predicted_per_token_ms":1.471542857142857,"predicted_per_second":679.5588692140416}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"}}],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.353,"prompt_per_token_ms":2.353,"prompt_per_second":424.9893752656183,"predicted_n":32,"predicted_ms":53.351,"predicted_per_token_ms":1.66721875,"predicted_per_second":599.8013158141366}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-k9gJTkRm82yFVcDp9B70LHsahkLYRSWm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.353,"prompt_per_token_ms":2.353,"prompt_per_second":424.9893752656183,"predicted_n":32,"predicted_ms":53.351,"predicted_per_token_ms":1.66721875,"predicted_per_second":599.8013158141366}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-bbAki7Z46RivWhNll0SsfyaReD1pjx53","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.813,"prompt_per_token_ms":0.058607476635514015,"prompt_per_second":17062.669430712805,"predicted_n":9,"predicted_ms":14.552,"predicted_per_token_ms":1.6168888888888888,"predicted_per_second":618.4716877405168}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.26,"prompt_per_token_ms":2.26,"prompt_per_second":442.47787610619474,"predicted_n":5,"predicted_ms":7.006,"predicted_per_token_ms":1.4012,"predicted_per_second":713.6739937196688}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-zyH9xJ99LVr9DELcRj9n8t1Rc3tu4y2Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.26,"prompt_per_token_ms":2.26,"prompt_per_second":442.47787610619474,"predicted_n":5,"predicted_ms":7.006,"predicted_per_token_ms":1.4012,"predicted_per_second":713.6739937196688}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-WOnM88N6bKZcydrKOeGR4YsNOkMB7sWz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.575,"prompt_per_token_ms":0.05786604361370716,"prompt_per_second":17281.29205921938,"predicted_n":15,"predicted_ms":17.353,"predicted_per_token_ms":1.1568666666666667,"predicted_per_second":864.4038494784762}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wcUyHpTaZK8UGpaN968TwYyZwE3KWUbg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.148,"prompt_per_token_ms":2.148,"prompt_per_second":465.54934823091247,"predicted_n":8,"predicted_ms":12.43,"predicted_per_token_ms":1.55375,"predicted_per_second":643.6041834271923}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-jfVKKs0SfSmN4Thf4coQxEumMiLe4zVg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.823,"prompt_per_token_ms":0.05552336448598131,"prompt_per_second":18010.435953543172,"predicted_n":11,"predicted_ms":16.706,"predicted_per_token_ms":1.5187272727272727,"predicted_per_second":658.4460672812164}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha-"}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.218,"prompt_per_token_ms":2.218,"prompt_per_second":450.85662759242564,"predicted_n":7,"predicted_ms":10.279,"predicted_per_token_ms":1.4684285714285714,"predicted_per_second":681.0000972857282}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-bwzmG8bqi8elUb1cas294IQQkACJg4YU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.218,"prompt_per_token_ms":2.218,"prompt_per_second":450.85662759242564,"predicted_n":7,"predicted_ms":10.279,"predicted_per_token_ms":1.4684285714285714,"predicted_per_second":681.0000972857282}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-tYBOvVJLf7rX3ViSu9jgqD5oK10zO0wu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.794,"prompt_per_token_ms":0.06166355140186916,"prompt_per_second":16217.03546529251,"predicted_n":22,"predicted_ms":29.801,"predicted_per_token_ms":1.354590909090909,"predicted_per_second":738.2302607295057}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.282,"prompt_per_token_ms":2.282,"prompt_per_second":438.2120946538124,"predicted_n":20,"predicted_ms":32.966,"predicted_per_token_ms":1.6483,"predicted_per_second":606.685676151186}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-r9CzbZdoHEcj5dJ76SXXpeLXxI3DTrkG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.282,"prompt_per_token_ms":2.282,"prompt_per_second":438.2120946538124,"predicted_n":20,"predicted_ms":32.966,"predicted_per_token_ms":1.6483,"predicted_per_second":606.685676151186}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-rBgO59vFb07z6HgCDO35Rycn9b8gvIqA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":26.48,"prompt_per_token_ms":0.08249221183800623,"prompt_per_second":12122.356495468279,"predicted_n":14,"predicted_ms":22.95,"predicted_per_token_ms":1.6392857142857142,"predicted_per_second":610.0217864923748}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran to"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-0vdZOfAndnJ7Suk0yPxC8ZUSXo0DIYVv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.732,"prompt_per_token_ms":1.732,"prompt_per_second":577.3672055427252,"predicted_n":14,"predicted_ms":19.606,"predicted_per_token_ms":1.4004285714285716,"predicted_per_second":714.0671223094971}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-lZf0YpppcJlkTPVFT7uXPoMz2j9lnEPz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.05,"prompt_per_token_ms":0.05623052959501558,"prompt_per_second":17783.93351800554,"predicted_n":20,"predicted_ms":32.733,"predicted_per_token_ms":1.63665,"predicted_per_second":611.00418537867}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-PKLbcSjYiyNaoIemhWrDlAObeD8JctQ8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.032,"prompt_per_token_ms":2.032,"prompt_per_second":492.1259842519685,"predicted_n":20,"predicted_ms":29.844,"predicted_per_token_ms":1.4922,"predicted_per_second":670.1514542286556}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624688,\"id\":\"chatcmpl-VqHWVjpUFwE8VyhRVnq26ggPxmI7s6TL\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":47.341,\"prompt_per_token_ms\":0.1474797507788162,\"prompt_per_second\":6780.5918759637525,\"predicted_n\":21,\"predicted_ms\":42.284,\"predicted_per_token_ms\":2.0135238095238095,\"predicted_per_second\":496.64175574685464}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"It\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens with\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space :\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has \"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends with\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798624688,\"id\":\"chatcmpl-wkXpJ7PoJiq5eTILnA7IbeUwP8SO9IxP\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.357,\"prompt_per_token_ms\":2.357,\"prompt_per_second\":424.2681374628765,\"predicted_n\":21,\"predicted_ms\":35.365,\"predicted_per_token_ms\":1.6840476190476192,\"predicted_per_second\":593.8074367312314}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5wqL14oOAnDcxfwcIhm6CrO8OhKRacCK","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":47.424,"prompt_per_token_ms":0.14773831775700935,"prompt_per_second":6768.724696356276,"predicted_n":18,"predicted_ms":39.39,"predicted_per_token_ms":2.1883333333333335,"predicted_per_second":456.968773800457}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-9jofgmO4fgvH4c15gNAgrgcnycTNq6lO","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.764,"prompt_per_token_ms":1.764,"prompt_per_second":566.8934240362812,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-EuHAjVdVReOwaEfKGvyIunUv8C7ZZhRW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.746,"prompt_per_token_ms":1.746,"prompt_per_second":572.737686139748,"predicted_n":10,"predicted_ms":19.018,"predicted_per_token_ms":1.9018000000000002,"predicted_per_second":525.8176464402145}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pzAAWGE2A4CFpHI6CaH4XD9ck1u1cfAV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.381,"prompt_per_token_ms":2.381,"prompt_per_second":419.9916001679967,"predicted_n":12,"predicted_ms":17.656,"predicted_per_token_ms":1.4713333333333332,"predicted_per_second":679.6556411418215}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5Ssez692bmI0gMQ1g21MwVcvAunWG12p","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.866,"prompt_per_token_ms":0.866,"prompt_per_second":1154.7344110854503,"predicted_n":10,"predicted_ms":26.083,"predicted_per_token_ms":2.6083,"predicted_per_second":383.3914810412913}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5wxdzUzTtS0kbDqnX0BN457Zrm0nrmK8","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.834,"prompt_per_token_ms":0.055557632398753894,"prompt_per_second":17999.327127957833,"predicted_n":15,"predicted_ms":14.497,"predicted_per_token_ms":0.9664666666666667,"predicted_per_second":1034.6968338276884}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vHMtyrXVAXhhQupwmwuOzuezqiwjYGUo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.73,"prompt_per_token_ms":1.73,"prompt_per_second":578.0346820809249,"predicted_n":8,"predicted_ms":7.001,"predicted_per_token_ms":0.875125,"predicted_per_second":1142.693900871304}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-nJ4gy2NlQRFKsSdEPFUKj24AF4VSuIVt","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.879,"prompt_per_token_ms":0.879,"prompt_per_second":1137.6564277588168,"predicted_n":9,"predicted_ms":6.215,"predicted_per_token_ms":0.6905555555555556,"predicted_per_second":1448.1094127111828}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-TN6tdlbpwsPMqaTpKxF5T06I91lRfyJ5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.922,"prompt_per_token_ms":1.922,"prompt_per_second":520.2913631633716,"predicted_n":9,"predicted_ms":8.777,"predicted_per_token_ms":0.9752222222222221,"predicted_per_second":1025.4073145721775}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-w8zGjytT0iVtGPhTqYLK0yvgUvlgUGCD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.729,"prompt_per_token_ms":3.729,"prompt_per_second":268.1684097613301,"predicted_n":9,"predicted_ms":9.803,"predicted_per_token_ms":1.0892222222222223,"predicted_per_second":918.0863001122104}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-PF6YrKbIJHYsQCoXrurdY0xypRJAtTUo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.056,"prompt_per_token_ms":1.056,"prompt_per_second":946.9696969696969,"predicted_n":9,"predicted_ms":12.221,"predicted_per_token_ms":1.357888888888889,"predicted_per_second":736.4372800916456}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wcHmBVbNdK3m1d7hf1iDJslxkzGPhnFD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.927,"prompt_per_token_ms":0.927,"prompt_per_second":1078.7486515641856,"predicted_n":9,"predicted_ms":9.016,"predicted_per_token_ms":1.0017777777777779,"predicted_per_second":998.2253771073646}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-BaIFulUkNMQ82JAfQXwRrTXQ3JBmUwK1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.016,"prompt_per_token_ms":1.016,"prompt_per_second":984.251968503937,"predicted_n":9,"predicted_ms":13.161,"predicted_per_token_ms":1.4623333333333333,"predicted_per_second":683.8386140870755}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-v5i22mu6PS1LBXQqDXWgru9ApQzQ1t70","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.151,"prompt_per_token_ms":1.151,"prompt_per_second":868.8097306689834,"predicted_n":9,"predicted_ms":6.721,"predicted_per_token_ms":0.7467777777777778,"predicted_per_second":1339.086445469424}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one two"}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three four"}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five six"}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.128,"prompt_per_token_ms":2.128,"prompt_per_second":469.92481203007515,"predicted_n":9,"predicted_ms":17.702,"predicted_per_token_ms":1.9668888888888891,"predicted_per_second":508.4171280081346}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-LX6Wv9zd4TA0fI2PuG8BL2BwIqvokdhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.128,"prompt_per_token_ms":2.128,"prompt_per_second":469.92481203007515,"predicted_n":9,"predicted_ms":17.702,"predicted_per_token_ms":1.9668888888888891,"predicted_per_second":508.4171280081346}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-quLhXQEN15UdqOJEAwEWBLJXFB342LAU","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":17.628,"prompt_per_token_ms":0.05491588785046729,"prompt_per_second":18209.666439754936,"predicted_n":11,"predicted_ms":17.38,"predicted_per_token_ms":1.5799999999999998,"predicted_per_second":632.9113924050633}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-XnDNIQq9JO625CZZ9wc2ia8rMSOTnwWB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.236,"prompt_per_token_ms":2.236,"prompt_per_second":447.2271914132379,"predicted_n":6,"predicted_ms":8.649,"predicted_per_token_ms":1.4414999999999998,"predicted_per_second":693.7218175511621}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-712JV5W7FXeyA2AH9uMY7Gc9VfmN418b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.367,"prompt_per_token_ms":0.05721806853582555,"prompt_per_second":17476.9967877171,"predicted_n":17,"predicted_ms":23.584,"predicted_per_token_ms":1.3872941176470588,"predicted_per_second":720.8276797829037}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.509,"prompt_per_token_ms":2.509,"prompt_per_second":398.5651654045437,"predicted_n":10,"predicted_ms":15.878,"predicted_per_token_ms":1.5878,"predicted_per_second":629.8022420959818}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-13V4lrV6fpIgTxmNjdwRFiRZQPRbxa5h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.509,"prompt_per_token_ms":2.509,"prompt_per_second":398.5651654045437,"predicted_n":10,"predicted_ms":15.878,"predicted_per_token_ms":1.5878,"predicted_per_second":629.8022420959818}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-AZf7lIMRnDHypFiIkY5pr1gZRCAQarwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.055,"prompt_per_token_ms":2.055,"prompt_per_second":486.61800486618,"predicted_n":9,"predicted_ms":12.051,"predicted_per_token_ms":1.339,"predicted_per_second":746.8259895444362}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-QImmtBpQQG2iCrmjw4KCnIGOl0qnYUxA","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":16.691,"prompt_per_token_ms":0.05199688473520249,"prompt_per_second":19231.92139476365,"predicted_n":35,"predicted_ms":55.798,"predicted_per_token_ms":1.5942285714285716,"predicted_per_second":627.2626259005699}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798624687,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Nyqf4i5tvLL0wIVDgw8AaegSwkq92JsT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.254,"prompt_per_token_ms":2.254,"prompt_per_second":443.6557231588287,"predicted_n":32,"predicted_ms":34.087,"predicted_per_token_ms":1.06521875,"predicted_per_second":938.7743127878663}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624687,"id":"chatcmpl-TCcgJm3ZgAIK442xbeVoTVuNDFV2DPjT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.054,"prompt_per_token_ms":2.054,"prompt_per_second":486.85491723466413,"predicted_n":35,"predicted_ms":62.728,"predicted_per_token_ms":1.7922285714285715,"predicted_per_second":557.9645453386047}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We open the file 3445"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a b\"\" and"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.688,"prompt_per_token_ms":1.688,"prompt_per_second":592.4170616113744,"predicted_n":32,"predicted_ms":71.568,"predicted_per_token_ms":2.2365,"predicted_per_second":447.12720769058797}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-isbo6dLxkeeGVljzrotjWDhwacXmcyBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.688,"prompt_per_token_ms":1.688,"prompt_per_second":592.4170616113744,"predicted_n":32,"predicted_ms":71.568,"predicted_per_token_ms":2.2365,"predicted_per_second":447.12720769058797}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-edpyT8fBOhiD8d07ng3rlN0yExXX80sw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.87,"prompt_per_token_ms":1.87,"prompt_per_second":534.75935828877,"predicted_n":18,"predicted_ms":16.859,"predicted_per_token_ms":0.9366111111111112,"predicted_per_second":1067.6789845186547}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624688,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-aXsPtj2qac0lnwiMqjQslzJwlGulQNyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.33,"prompt_per_token_ms":0.06021806853582554,"prompt_per_second":16606.311433005692,"predicted_n":27,"predicted_ms":31.532,"predicted_per_token_ms":1.167851851851852,"predicted_per_second":856.2729925155398}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-HjnH0UwKhTIMc7Mhjuuu49exRziHr7wq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-HjnH0UwKhTIMc7Mhjuuu49exRziHr7wq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-HjnH0UwKhTIMc7Mhjuuu49exRziHr7wq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.284,"prompt_per_token_ms":1.284,"prompt_per_second":778.816199376947,"predicted_n":14,"predicted_ms":42.308,"predicted_per_token_ms":3.022,"predicted_per_second":330.90668431502314}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puzzle"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-pxQL4t3nEKZQEj3NWkLmVoqOxUI4vFEv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":19.276,"prompt_per_token_ms":0.0602375,"prompt_per_second":16600.954554886906,"predicted_n":23,"predicted_ms":54.481,"predicted_per_token_ms":2.3687391304347827,"predicted_per_second":422.16552559607936}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game opens with a song that the owners wrote for their first son, and"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pu"}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.194,"prompt_per_token_ms":1.194,"prompt_per_second":837.5209380234506,"predicted_n":19,"predicted_ms":28.481,"predicted_per_token_ms":1.499,"predicted_per_second":667.1114076050701}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-2fXQ0DXaMEsp6n8XqBM5v1UazR6zlwqn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.194,"prompt_per_token_ms":1.194,"prompt_per_second":837.5209380234506,"predicted_n":19,"predicted_ms":28.481,"predicted_per_token_ms":1.499,"predicted_per_second":667.1114076050701}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-Spw20k9VWPVbebgb8qUiRQyPY0C8c9wr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.156,"prompt_per_token_ms":0.056560747663551396,"prompt_per_second":17680.105750165236,"predicted_n":26,"predicted_ms":42.302,"predicted_per_token_ms":1.627,"predicted_per_second":614.6281499692686}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in room"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.163,"prompt_per_token_ms":2.163,"prompt_per_second":462.32085067036525,"predicted_n":23,"predicted_ms":41.695,"predicted_per_token_ms":1.8128260869565218,"predicted_per_second":551.6248950713515}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624688,"id":"chatcmpl-I7EqaammVRHtfqkn16hMgwcwgz92P7bO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.163,"prompt_per_token_ms":2.163,"prompt_per_second":462.32085067036525,"predicted_n":23,"predicted_ms":41.695,"predicted_per_token_ms":1.8128260869565218,"predicted_per_second":551.6248950713515}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-m563lpYZGi2TO7QqHmWkFgrq6PU4jn7e","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.203,"prompt_per_token_ms":0.056707165109034265,"prompt_per_second":17634.455858924353,"predicted_n":20,"predicted_ms":32.436,"predicted_per_token_ms":1.6218,"predicted_per_second":616.5988407941793}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798624688,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JLowFv5jbuMhyBhCqoIFabv067q3BVN6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.839,"prompt_per_token_ms":1.839,"prompt_per_second":543.7737901033171,"predicted_n":12,"predicted_ms":14.734,"predicted_per_token_ms":1.2278333333333333,"predicted_per_second":814.4427853943259}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-W7V7IIg2NgKL1I8U7HQCflQLxOoA46mY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.382,"prompt_per_token_ms":0.06038006230529595,"prompt_per_second":16561.75833247343,"predicted_n":27,"predicted_ms":34.631,"predicted_per_token_ms":1.2826296296296296,"predicted_per_second":779.6482919927232}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624689,"id":"chatcmpl-hu7nbmpKDFrAXMVmuPJSRLp2Hs1ncLoB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624689,"id":"chatcmpl-hu7nbmpKDFrAXMVmuPJSRLp2Hs1ncLoB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624689,"id":"chatcmpl-hu7nbmpKDFrAXMVmuPJSRLp2Hs1ncLoB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798624689,"id":"chatcmpl-hu7nbmpKDFrAXMVmuPJSRLp2Hs1ncLoB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.984,"prompt_per_token_ms":1.984,"prompt_per_second":504.03225806451616,"predicted_n":2,"predicted_ms":2.373,"predicted_per_token_ms":1.1865,"predicted_per_second":842.8150021070375}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-CrVlHoBW1cfOz8EeNck6V3ssEXf77l5Q","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.08,"prompt_per_token_ms":1.08,"prompt_per_second":925.9259259259259,"predicted_n":9,"predicted_ms":6.594,"predicted_per_token_ms":0.7326666666666667,"predicted_per_second":1364.877161055505}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624689,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-53CZscEK4rUXxNuu7sSQ5QMnwazSnKml","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.891,"prompt_per_token_ms":0.891,"prompt_per_second":1122.334455667789,"predicted_n":2,"predicted_ms":0.78,"predicted_per_token_ms":0.39,"predicted_per_second":2564.102564102564}}'
...
