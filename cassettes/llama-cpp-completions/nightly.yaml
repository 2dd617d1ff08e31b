# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-31T02:56:31Z', release: 4}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:45:09Z', release: 4}
  exchanges: 80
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
      known: [fail, '', stop-ignored]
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
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" ENENDIN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":"G","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" here,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":" again","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-imDXA39ydTQgaNk015VVWt1A5tBdUrut","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.218,"prompt_per_token_ms":0.05986915887850467,"prompt_per_second":16703.090852325946,"predicted_n":16,"predicted_ms":36.078,"predicted_per_token_ms":2.254875,"predicted_per_second":443.4835633904318}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.905,"prompt_per_token_ms":1.905,"prompt_per_second":524.9343832020998,"predicted_n":12,"predicted_ms":52.751,"predicted_per_token_ms":4.3959166666666665,"predicted_per_second":227.48383916892573}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-1W9qShrdKh1xN7Zg7bnshPuFutsC6sNA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.905,"prompt_per_token_ms":1.905,"prompt_per_second":524.9343832020998,"predicted_n":12,"predicted_ms":52.751,"predicted_per_token_ms":4.3959166666666665,"predicted_per_second":227.48383916892573}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DTz2dlXWvdNvSQGEHVJdb30X4frAKmPl","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.911,"prompt_per_token_ms":0.05268224299065421,"prompt_per_second":18981.727869434093,"predicted_n":15,"predicted_ms":45.576,"predicted_per_token_ms":3.0384,"predicted_per_second":329.1205897840969}}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, final","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LTRjsa4bElkoEPAy3SdsnCfhb2SbYvUJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.157,"prompt_per_token_ms":2.157,"prompt_per_second":463.6068613815484,"predicted_n":11,"predicted_ms":29.427,"predicted_per_token_ms":2.675181818181818,"predicted_per_second":373.80636830121995}}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" words","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" not","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-WfBoIJaXKcp1pqZIu31gpx6bY5IVfL1p","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.44,"prompt_per_token_ms":0.05433021806853583,"prompt_per_second":18405.963302752294,"predicted_n":19,"predicted_ms":29.973,"predicted_per_token_ms":1.5775263157894737,"predicted_per_second":633.9038467954492}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" two words","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"\n**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":" not yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.851,"prompt_per_token_ms":1.851,"prompt_per_second":540.2485143165857,"predicted_n":15,"predicted_ms":21.584,"predicted_per_token_ms":1.4389333333333334,"predicted_per_second":694.959229058562}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yZykU8piijLS5jUV7HNwoJNuQgHyfnQZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.851,"prompt_per_token_ms":1.851,"prompt_per_second":540.2485143165857,"predicted_n":15,"predicted_ms":21.584,"predicted_per_token_ms":1.4389333333333334,"predicted_per_second":694.959229058562}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" &","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" C:\\new","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-9BZo6aThY9tx62u7VgdJZnsLz6TnPxTO","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.019,"prompt_per_token_ms":0.04990342679127725,"prompt_per_second":20038.704038953743,"predicted_n":14,"predicted_ms":20.027,"predicted_per_token_ms":1.4305,"predicted_per_second":699.0562740300594}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" & Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw"}

        data: {"choices":[{"text":" C:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.636,"prompt_per_token_ms":1.636,"prompt_per_second":611.2469437652812,"predicted_n":11,"predicted_ms":34.872,"predicted_per_token_ms":3.170181818181818,"predicted_per_second":315.4393209451709}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-74qgC5hbybsdgivHVj8eA1wuV9JGLDlw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.636,"prompt_per_token_ms":1.636,"prompt_per_second":611.2469437652812,"predicted_n":11,"predicted_ms":34.872,"predicted_per_token_ms":3.170181818181818,"predicted_per_second":315.4393209451709}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-JjJdtsSPPd090WBoMbo3tAlSNSQQlPcH","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.057,"prompt_per_token_ms":0.053137071651090335,"prompt_per_second":18819.253092571966,"predicted_n":13,"predicted_ms":20.354,"predicted_per_token_ms":1.5656923076923077,"predicted_per_second":638.6950967868723}}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Use this or that one here: x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fDPH4fI8TRstmHYTPiEvR1noTZdg0Lu9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.737,"prompt_per_token_ms":1.737,"prompt_per_second":575.7052389176741,"predicted_n":9,"predicted_ms":9.696,"predicted_per_token_ms":1.0773333333333333,"predicted_per_second":928.2178217821782}}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\" これで終終了で\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\"す\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\" more\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-3AuhomrcROC00G4WMbBRkwQQTY0w1YSV\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":15.382,\"prompt_per_token_ms\":0.0479190031152648,\"prompt_per_second\":20868.547653101028,\"predicted_n\":8,\"predicted_ms\":13.614,\"predicted_per_token_ms\":1.70175,\"predicted_per_second\":587.6303804906713}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"prompt\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-wvQWp9tXfL2cIe3VWSjLAgZkINanPYZa\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-wvQWp9tXfL2cIe3VWSjLAgZkINanPYZa\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-wvQWp9tXfL2cIe3VWSjLAgZkINanPYZa\"}\n\ndata: {\"choices\":[{\"text\":\" これで終\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-wvQWp9tXfL2cIe3VWSjLAgZkINanPYZa\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.005,\"prompt_per_token_ms\":2.005,\"prompt_per_second\":498.75311720698255,\"predicted_n\":4,\"predicted_ms\":6.298,\"predicted_per_token_ms\":1.5745,\"predicted_per_second\":635.1222610352493}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685792,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":321,\"total_tokens\":325,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-wvQWp9tXfL2cIe3VWSjLAgZkINanPYZa\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.005,\"prompt_per_token_ms\":2.005,\"prompt_per_second\":498.75311720698255,\"predicted_n\":4,\"predicted_ms\":6.298,\"predicted_per_token_ms\":1.5745,\"predicted_per_second\":635.1222610352493}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":321,\"total_tokens\":334,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-YPCEu0xyWGlyW9KbKQqBak33JNGS1jv2\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":16.619,\"prompt_per_token_ms\":0.051772585669781934,\"prompt_per_second\":19315.241590950118,\"predicted_n\":13,\"predicted_ms\":24.883,\"predicted_per_token_ms\":1.914076923076923,\"predicted_per_second\":522.4450428003055}}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a caf\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":321,\"total_tokens\":333,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-OCe1TQh7fHmCJH76kr28yazw1CZLBgs5\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":1.295,\"prompt_per_token_ms\":1.295,\"prompt_per_second\":772.2007722007722,\"predicted_n\":12,\"predicted_ms\":15.72,\"predicted_per_token_ms\":1.31,\"predicted_per_second\":763.3587786259541}}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"First","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" eat)","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gDUk7wowqKo3ntWJbSQS8IGdvgdf62Vr","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.811,"prompt_per_token_ms":0.05237071651090343,"prompt_per_second":19094.640414014633,"predicted_n":35,"predicted_ms":59.219,"predicted_per_token_ms":1.6919714285714287,"predicted_per_second":591.0265286479001}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC"}

        data: {"choices":[{"text":" (","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.744,"prompt_per_token_ms":1.744,"prompt_per_second":573.3944954128441,"predicted_n":32,"predicted_ms":60.672,"predicted_per_token_ms":1.896,"predicted_per_second":527.4261603375528}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sXITIYVEmBMPKxD2YKhYUZGQ2uqE1OzC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.744,"prompt_per_token_ms":1.744,"prompt_per_second":573.3944954128441,"predicted_n":32,"predicted_ms":60.672,"predicted_per_token_ms":1.896,"predicted_per_second":527.4261603375528}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" nu-jazz","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":" rests","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-oxjaGN0YYZEBA8wGDX7ghcEdiXNWIOHC","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":15.731,"prompt_per_token_ms":0.049159375,"prompt_per_second":20341.9998728625,"predicted_n":9,"predicted_ms":36.193,"predicted_per_token_ms":4.021444444444445,"predicted_per_second":248.66686928411573}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv"}

        data: {"choices":[{"text":" nu-","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.239,"prompt_per_token_ms":2.239,"prompt_per_second":446.6279589102278,"predicted_n":5,"predicted_ms":8.935,"predicted_per_token_ms":1.7870000000000001,"predicted_per_second":559.5970900951315}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-iDBEJMq7XIqOuzBBAT4nKrb8sN9zlVzv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.239,"prompt_per_token_ms":2.239,"prompt_per_second":446.6279589102278,"predicted_n":5,"predicted_ms":8.935,"predicted_per_token_ms":1.7870000000000001,"predicted_per_second":559.5970900951315}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-IPcoP7baONszQn93mnRATFwq4RdyFtce","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.434,"prompt_per_token_ms":0.05431152647975078,"prompt_per_second":18412.2978088792,"predicted_n":15,"predicted_ms":25.695,"predicted_per_token_ms":1.713,"predicted_per_second":583.7711617046117}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not e","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Et12OKG4234ofO976Tn5cWV6JdI7iSOC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.038,"prompt_per_token_ms":3.038,"prompt_per_second":329.1639236339697,"predicted_n":8,"predicted_ms":21.073,"predicted_per_token_ms":2.634125,"predicted_per_second":379.6327053575665}}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" said:ha","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":"-ha-ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":"ho","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" went","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ydk236ArOnqp5c10MEGRGxgrO9xnRIo5","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.798,"prompt_per_token_ms":0.061676012461059186,"prompt_per_second":16213.758965552077,"predicted_n":11,"predicted_ms":29.845,"predicted_per_token_ms":2.713181818181818,"predicted_per_second":368.5709499078573}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob"}

        data: {"choices":[{"text":" said:ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.512,"prompt_per_token_ms":1.512,"prompt_per_second":661.3756613756614,"predicted_n":7,"predicted_ms":38.948,"predicted_per_token_ms":5.564,"predicted_per_second":179.72681524083393}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-icfvfnGuo6IpjFaFyx2zyxOCNorCo8ob","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.512,"prompt_per_token_ms":1.512,"prompt_per_second":661.3756613756614,"predicted_n":7,"predicted_ms":38.948,"predicted_per_token_ms":5.564,"predicted_per_second":179.72681524083393}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-O0D1pWKeTSdmc5JD181D5v03UXBQulwB","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":21.675,"prompt_per_token_ms":0.06752336448598131,"prompt_per_second":14809.688581314878,"predicted_n":22,"predicted_ms":54.018,"predicted_per_token_ms":2.455363636363636,"predicted_per_second":407.2716501906772}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.128,"prompt_per_token_ms":2.128,"prompt_per_second":469.92481203007515,"predicted_n":20,"predicted_ms":43.431,"predicted_per_token_ms":2.17155,"predicted_per_second":460.50056411319105}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tcn2wtDUOKwVFO6N5GgKg6lWOXo7tDm5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.128,"prompt_per_token_ms":2.128,"prompt_per_second":469.92481203007515,"predicted_n":20,"predicted_ms":43.431,"predicted_per_token_ms":2.17155,"predicted_per_second":460.50056411319105}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" ran","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-MRm7zyw0dHkeJs6hLcm5t92fyWIBmlej","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.85,"prompt_per_token_ms":0.061838006230529596,"prompt_per_second":16171.284634760705,"predicted_n":14,"predicted_ms":32.042,"predicted_per_token_ms":2.2887142857142857,"predicted_per_second":436.92653392422443}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" ran to","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lDzmGvOLd9XWYoHJ77GbVKhcvYNT6dri","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.803,"prompt_per_token_ms":2.803,"prompt_per_second":356.76061362825544,"predicted_n":14,"predicted_ms":23.535,"predicted_per_token_ms":1.6810714285714285,"predicted_per_second":594.8587210537497}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jQCZcRLdViOmNMFQtbICqCiHeJf1UjvW","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":20.686,"prompt_per_token_ms":0.06444236760124611,"prompt_per_second":15517.741467659287,"predicted_n":20,"predicted_ms":51.177,"predicted_per_token_ms":2.55885,"predicted_per_second":390.800554936788}}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RtP8Jsj8jXpaCNHUHLoDrENJTinA3sHK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.055,"prompt_per_token_ms":2.055,"prompt_per_second":486.61800486618,"predicted_n":20,"predicted_ms":27.413,"predicted_per_token_ms":1.37065,"predicted_per_second":729.5808557983439}}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" opens\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" space\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" has\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" ends\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-qEp3KnJ8zRHO9RIK5bJPJbIaKjqPTRP8\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":15.613,\"prompt_per_token_ms\":0.048638629283489096,\"prompt_per_second\":20559.78991865753,\"predicted_n\":21,\"predicted_ms\":33.632,\"predicted_per_token_ms\":1.6015238095238093,\"predicted_per_second\":624.4053282588012}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" opens with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" space :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" has \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" ends with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798685793,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-X4mNvvDvZT76qavg7nvao17cVfwttjlE\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":0.935,\"prompt_per_token_ms\":0.935,\"prompt_per_second\":1069.51871657754,\"predicted_n\":21,\"predicted_ms\":45.699,\"predicted_per_token_ms\":2.176142857142857,\"predicted_per_second\":459.52865489398016}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, string-for-list whole 0 bare-string, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-HSbqkYBqdTAjaI3w5lYrSMQwkSVCY84S","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":15.298,"prompt_per_token_ms":0.047657320872274145,"prompt_per_second":20983.135050333378,"predicted_n":18,"predicted_ms":26.497,"predicted_per_token_ms":1.4720555555555555,"predicted_per_second":679.3221874174435}}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wCGuzL1LWI0nHhPeS0fI3Um2ujB8OFnT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.593,"prompt_per_token_ms":15.593,"prompt_per_second":64.13134098634002,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8uNCL3GhPqBS2yePOVfReNH5QJArCUlj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.197,"prompt_per_token_ms":2.197,"prompt_per_second":455.1661356395084,"predicted_n":10,"predicted_ms":15.835,"predicted_per_token_ms":1.5835000000000001,"predicted_per_second":631.5124723713293}}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9fPIiajPfwckXBkb7qU6IYTFrtMLcMih","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.875,"prompt_per_token_ms":1.875,"prompt_per_second":533.3333333333334,"predicted_n":12,"predicted_ms":21.432,"predicted_per_token_ms":1.7859999999999998,"predicted_per_second":559.9104143337067}}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZA35jDoYSuzssI5QJtZF0jnKfYJkxFhu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.654,"prompt_per_token_ms":1.654,"prompt_per_second":604.5949214026602,"predicted_n":18,"predicted_ms":24.671,"predicted_per_token_ms":1.370611111111111,"predicted_per_second":729.6015564833206}}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-E52MfdVqpfwj8qpVM11FtfOsNkQqGsPM","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":21.412,"prompt_per_token_ms":0.06670404984423675,"prompt_per_second":14991.593498972541,"predicted_n":18,"predicted_ms":45.669,"predicted_per_token_ms":2.5371666666666663,"predicted_per_second":394.1404453787033}}

        data: [DONE]

- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HdN8iuXmo0l9QeTVQANnWrFF3yzWbuBl","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.643,"prompt_per_token_ms":1.643,"prompt_per_second":608.6427267194157,"predicted_n":18,"predicted_ms":25.829,"predicted_per_token_ms":1.4349444444444446,"predicted_per_second":696.8910914088815}}

        data: [DONE]

- stopcheck:
    cells: [string-for-list whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DjMgHsiIm4Xq0XzI2q6KXD6lMHpdNQ5n","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.621,"prompt_per_token_ms":1.621,"prompt_per_second":616.9031462060457,"predicted_n":10,"predicted_ms":38.773,"predicted_per_token_ms":3.8773000000000004,"predicted_per_second":257.91143321383436}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-AWnE83c4Hj3pGG4nwFhhTP3XIz1IUp0W","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":14.784,"prompt_per_token_ms":0.0472332268370607,"prompt_per_second":21171.536796536795,"predicted_n":17,"predicted_ms":18.648,"predicted_per_token_ms":1.0969411764705883,"predicted_per_second":911.6259116259116}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nOo883cuPW6KIU3pwGtTqTdWPAaISg93","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.821,"prompt_per_token_ms":1.821,"prompt_per_second":549.1488193300385,"predicted_n":17,"predicted_ms":21.844,"predicted_per_token_ms":1.2849411764705883,"predicted_per_second":778.2457425379968}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-f9M8RBzPsBxN5JALqrVzjy4QSogQcaGq","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":88.976,"prompt_per_token_ms":0.28426837060702875,"prompt_per_second":3517.8025534975727,"predicted_n":19,"predicted_ms":29.241,"predicted_per_token_ms":1.539,"predicted_per_second":649.772579597141}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oWrHHpSKRi9oAAkmwmzrYZOwq6y46C5n","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.742,"prompt_per_token_ms":1.742,"prompt_per_second":574.052812858783,"predicted_n":19,"predicted_ms":30.948,"predicted_per_token_ms":1.6288421052631579,"predicted_per_second":613.9330489853949}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-z2M04ar8chmSCnkjZSdHowAGTsjO3ig2","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":89.078,"prompt_per_token_ms":0.28459424920127796,"prompt_per_second":3513.774444868542,"predicted_n":20,"predicted_ms":31.496,"predicted_per_token_ms":1.5748,"predicted_per_second":635.0012700025401}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uDYAYyQeUtN1p1bLMoFMWEE7u1zIhwt9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.799,"prompt_per_token_ms":1.799,"prompt_per_second":555.8643690939411,"predicted_n":20,"predicted_ms":34.536,"predicted_per_token_ms":1.7268000000000001,"predicted_per_second":579.1058605513088}}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RU3zeiMHkEl8vfAen2oFz7qjOrPHKIfq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.639,"prompt_per_token_ms":1.639,"prompt_per_second":610.1281269066504,"predicted_n":15,"predicted_ms":33.794,"predicted_per_token_ms":2.252933333333333,"predicted_per_second":443.86577498964317}}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BAH9Bs0YtwWBny3tEcQnhJrkg5l4PgHr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.129,"prompt_per_token_ms":27.129,"prompt_per_second":36.86092373474879,"predicted_n":8,"predicted_ms":18.222,"predicted_per_token_ms":2.27775,"predicted_per_second":439.0297442651739}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3nypGfXzfFk52g7rRhAfc6bpGSpZaLw7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.911,"prompt_per_token_ms":1.911,"prompt_per_second":523.2862375719518,"predicted_n":9,"predicted_ms":17.656,"predicted_per_token_ms":1.9617777777777776,"predicted_per_second":509.74173085636613}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3ZcKj3QOpaqwZgeIiEB1Gn5HMwf5qZAX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.688,"prompt_per_token_ms":1.688,"prompt_per_second":592.4170616113744,"predicted_n":9,"predicted_ms":10.515,"predicted_per_token_ms":1.1683333333333334,"predicted_per_second":855.9201141226819}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Jmo3m1UcMcTtyPZa8hlTjOzZAuiQrGjz","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.099,"prompt_per_token_ms":1.099,"prompt_per_second":909.9181073703367,"predicted_n":9,"predicted_ms":10.98,"predicted_per_token_ms":1.22,"predicted_per_second":819.672131147541}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wT9xyEDOrV1Ye4GPMTRUfqdOjVrDkrNk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.786,"prompt_per_token_ms":1.786,"prompt_per_second":559.9104143337066,"predicted_n":9,"predicted_ms":13.241,"predicted_per_token_ms":1.4712222222222222,"predicted_per_second":679.7069707726004}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yEwGD3VZDktdUk2crIcNneriuaWxqMNq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.857,"prompt_per_token_ms":1.857,"prompt_per_second":538.5029617662897,"predicted_n":9,"predicted_ms":8.298,"predicted_per_token_ms":0.922,"predicted_per_second":1084.5986984815618}}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hyKhuLVn0wZcPeU7euP1JiwFsKpcRsEJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.786,"prompt_per_token_ms":0.786,"prompt_per_second":1272.264631043257,"predicted_n":9,"predicted_ms":6.773,"predicted_per_token_ms":0.7525555555555555,"predicted_per_second":1328.805551454304}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-o7MaaLsUFfqBbXi7KOemcYaWlJsMTF2a","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.846,"prompt_per_token_ms":0.846,"prompt_per_second":1182.033096926714,"predicted_n":9,"predicted_ms":6.135,"predicted_per_token_ms":0.6816666666666666,"predicted_per_second":1466.9926650366747}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.547,"prompt_per_token_ms":2.547,"prompt_per_second":392.61876717707105,"predicted_n":9,"predicted_ms":10.656,"predicted_per_token_ms":1.1840000000000002,"predicted_per_second":844.5945945945946}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-eGY0Nrk21eQww60lRLmmWJGdRohKwyxa","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.547,"prompt_per_token_ms":2.547,"prompt_per_second":392.61876717707105,"predicted_n":9,"predicted_ms":10.656,"predicted_per_token_ms":1.1840000000000002,"predicted_per_second":844.5945945945946}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"She gave me a thick book and then she left","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QxjMSNIwvyeYe5mD9G4RZOhpB59qbIOW","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":20.516,"prompt_per_token_ms":0.06391277258566978,"prompt_per_second":15646.324819652955,"predicted_n":11,"predicted_ms":47.388,"predicted_per_token_ms":4.308,"predicted_per_second":232.12627669452183}}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"She gave me a thick b","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0afr36aVxAwuozobRvitFSLsIAOvCTgO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.108,"prompt_per_token_ms":2.108,"prompt_per_second":474.3833017077799,"predicted_n":6,"predicted_ms":8.95,"predicted_per_token_ms":1.4916666666666665,"predicted_per_second":670.391061452514}}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" 1112","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":" hall","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-nicktMNHqSEiJqMKijcnLxmALtyPjFWQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.672,"prompt_per_token_ms":0.06128348909657321,"prompt_per_second":16317.60878405856,"predicted_n":17,"predicted_ms":28.553,"predicted_per_token_ms":1.6795882352941176,"predicted_per_second":595.3840226946381}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk"}

        data: {"choices":[{"text":" 1","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":21.699,"prompt_per_token_ms":21.699,"prompt_per_second":46.085073044840776,"predicted_n":10,"predicted_ms":17.482,"predicted_per_token_ms":1.7482,"predicted_per_second":572.0169317011784}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9KcNXuhX1kxItuqu95vEPk4khuqPmZnk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":21.699,"prompt_per_token_ms":21.699,"prompt_per_second":46.085073044840776,"predicted_n":10,"predicted_ms":17.482,"predicted_per_token_ms":1.7482,"predicted_per_second":572.0169317011784}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-90h8ApqdQW78254f9tZYWeCf4IFlNxlk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.056,"prompt_per_token_ms":1.056,"prompt_per_second":946.9696969696969,"predicted_n":9,"predicted_ms":8.381,"predicted_per_token_ms":0.9312222222222223,"predicted_per_second":1073.85753490037}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We walk past the old mill and then we END this walk at the river","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-y59kOee0Z5XnYux2HeYA0ZRh8sN7X6Pp","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":44.056,"prompt_per_token_ms":0.1372461059190031,"prompt_per_second":7286.181223896859,"predicted_n":16,"predicted_ms":49.542,"predicted_per_token_ms":3.096375,"predicted_per_second":322.95829800976946}}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We walk past the old mill and then we ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-kDnBGFkodNn1gPBPEt1tYQPJotNJwIAo","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.979,"prompt_per_token_ms":1.979,"prompt_per_second":505.30570995452246,"predicted_n":10,"predicted_ms":41.624,"predicted_per_token_ms":4.1624,"predicted_per_second":240.24601191620218}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-v8PAP8f3rAEbhML1oLPQqT2G0Fn4PAPI","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":24.179,"prompt_per_token_ms":0.0753239875389408,"prompt_per_second":13275.983291285827,"predicted_n":35,"predicted_ms":54.486,"predicted_per_token_ms":1.556742857142857,"predicted_per_second":642.3668465293837}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-X4NtR8qHctjNpzBLo49UNOtmJV4BVtr1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.271,"prompt_per_token_ms":2.271,"prompt_per_second":440.33465433729634,"predicted_n":32,"predicted_ms":46.45,"predicted_per_token_ms":1.4515625,"predicted_per_second":688.9128094725511}}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"We","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" open","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" file","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" \"\"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" b\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" type:\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"\"a,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" C:\\new%","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"20é&amp","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":";<{{x}}","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":">","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" day","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" night","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" comes","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" after","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" it\"\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Uux4jcdmJmtXCti6yOmThRikCuaGytTl","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.72,"prompt_per_token_ms":1.72,"prompt_per_second":581.3953488372093,"predicted_n":35,"predicted_ms":61.558,"predicted_per_token_ms":1.7588,"predicted_per_second":568.5694791903571}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"We open the file 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" \"\"a b\"\" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q"}

        data: {"choices":[{"text":" type:\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.077,"prompt_per_token_ms":2.077,"prompt_per_second":481.4636494944632,"predicted_n":32,"predicted_ms":75.539,"predicted_per_token_ms":2.36059375,"predicted_per_second":423.62223487205284}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-34oxTb6r5uD8OIDMQDBjZncQKJEoeP4q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.077,"prompt_per_token_ms":2.077,"prompt_per_second":481.4636494944632,"predicted_n":32,"predicted_ms":75.539,"predicted_per_token_ms":2.36059375,"predicted_per_second":423.62223487205284}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-FOqNP9kLKLTD1P02KFQZeL7scJHkW9Nv","timings":{"cache_n":3,"prompt_n":318,"prompt_ms":45.583,"prompt_per_token_ms":0.14334276729559747,"prompt_per_second":6976.285018537613,"predicted_n":18,"predicted_ms":109.856,"predicted_per_token_ms":6.103111111111111,"predicted_per_second":163.8508593067288}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We walk past mill 11012 and mill 3445 and then we ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HMsIto6c1zhGhGzIt7nK7Jtxkg7wb5PQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.988,"prompt_per_token_ms":0.988,"prompt_per_second":1012.1457489878543,"predicted_n":12,"predicted_ms":56.887,"predicted_per_token_ms":4.740583333333333,"predicted_per_second":210.94450401673492}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-IQr1o5AuvksT9Gr9SVQneyTU5m7J534l","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.007,"prompt_per_token_ms":3.007,"prompt_per_second":332.5573661456601,"predicted_n":18,"predicted_ms":27.434,"predicted_per_token_ms":1.5241111111111112,"predicted_per_second":656.1201428883867}}'
- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-BD7bZAsntopHjQzLkxINEZncLFYBpzTZ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":22.882,"prompt_per_token_ms":0.07128348909657321,"prompt_per_second":14028.49401276112,"predicted_n":27,"predicted_ms":53.194,"predicted_per_token_ms":1.9701481481481482,"predicted_per_second":507.5760424107982}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.62,"prompt_per_token_ms":0.05489096573208723,"prompt_per_second":18217.93416572077,"predicted_n":14,"predicted_ms":28.446,"predicted_per_token_ms":2.031857142857143,"predicted_per_second":492.1605849680095}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-rTMUXYWkARd81t1MpXHs6BIOm5Kjv7M5","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.62,"prompt_per_token_ms":0.05489096573208723,"prompt_per_second":18217.93416572077,"predicted_n":14,"predicted_ms":28.446,"predicted_per_token_ms":2.031857142857143,"predicted_per_second":492.1605849680095}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" game","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" song","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" neighbo","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":"urs","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" compose","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":"d","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" for","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" their","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" first","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" son,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" an","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" awkward","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" pause","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-GtT8stg55Rxzb6aHdN2hBK8MSwAyfO6s","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.436,"prompt_per_token_ms":0.05120249221183801,"prompt_per_second":19530.299342905815,"predicted_n":27,"predicted_ms":72.011,"predicted_per_token_ms":2.667074074074074,"predicted_per_second":374.94271708488986}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" game opens on a song that the neighbours composed for their first son, and","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" an","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.968,"prompt_per_token_ms":2.968,"prompt_per_second":336.92722371967653,"predicted_n":22,"predicted_ms":81.001,"predicted_per_token_ms":3.681863636363637,"predicted_per_second":271.60158516561523}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vWbTrNhmoigFVvoa7B6IVcAlm6R1oLCB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.968,"prompt_per_token_ms":2.968,"prompt_per_second":336.92722371967653,"predicted_n":22,"predicted_ms":81.001,"predicted_per_token_ms":3.681863636363637,"predicted_per_second":271.60158516561523}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" in","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" null","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":" time","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":26,"prompt_tokens":321,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2fN2vlzu8I4OzJHrMNkAChcvp0tZuqos","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.148,"prompt_per_token_ms":0.05342056074766355,"prompt_per_second":18719.384184744576,"predicted_n":26,"predicted_ms":49.592,"predicted_per_token_ms":1.9073846153846152,"predicted_per_second":524.2781093724795}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" in room","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.914,"prompt_per_token_ms":1.914,"prompt_per_second":522.466039707419,"predicted_n":23,"predicted_ms":61.248,"predicted_per_token_ms":2.6629565217391304,"predicted_per_second":375.5224660397074}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":23,"prompt_tokens":321,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uSvyCSjahSQXh2sisHdUld4ZEE1hsafM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.914,"prompt_per_token_ms":1.914,"prompt_per_second":522.466039707419,"predicted_n":23,"predicted_ms":61.248,"predicted_per_token_ms":2.6629565217391304,"predicted_per_second":375.5224660397074}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ZaIO6SE01rO8iNurAVBVapU63IZHgkNs","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":15.735,"prompt_per_token_ms":0.049018691588785045,"prompt_per_second":20400.38131553861,"predicted_n":20,"predicted_ms":37.129,"predicted_per_token_ms":1.85645,"predicted_per_second":538.6625010099922}}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ycSkjiR04Aa3jPIxqbT45SYYOx9L2YVg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.781,"prompt_per_token_ms":19.781,"prompt_per_second":50.55356149840757,"predicted_n":12,"predicted_ms":27.18,"predicted_per_token_ms":2.265,"predicted_per_second":441.5011037527594}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BGfPbkMWyVPJQIGWp5ZBisgbBNR21pqx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.08,"prompt_per_token_ms":1.08,"prompt_per_second":925.9259259259259,"predicted_n":27,"predicted_ms":59.252,"predicted_per_token_ms":2.1945185185185188,"predicted_per_second":455.6808209005603}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-d9RtQZUD17pYAPVilsiiP59YSAYM6igD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-d9RtQZUD17pYAPVilsiiP59YSAYM6igD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.919,"prompt_per_token_ms":1.919,"prompt_per_second":521.1047420531527,"predicted_n":2,"predicted_ms":2.229,"predicted_per_token_ms":1.1145,"predicted_per_second":897.2633467922835}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-d9RtQZUD17pYAPVilsiiP59YSAYM6igD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.919,"prompt_per_token_ms":1.919,"prompt_per_second":521.1047420531527,"predicted_n":2,"predicted_ms":2.229,"predicted_per_token_ms":1.1145,"predicted_per_second":897.2633467922835}}

        data: [DONE]

- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8p99mv0mR4oX2qWfB5IVdxN9bbk0mAZK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.816,"prompt_per_token_ms":1.816,"prompt_per_second":550.6607929515418,"predicted_n":9,"predicted_ms":7.046,"predicted_per_token_ms":0.782888888888889,"predicted_per_second":1277.3204655123473}}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798685794,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-6QfXRExv0Vrvtd7xCnTw4XXHN1DoeIPu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.643,"prompt_per_token_ms":2.643,"prompt_per_second":378.35792659856224,"predicted_n":2,"predicted_ms":1.86,"predicted_per_token_ms":0.93,"predicted_per_second":1075.268817204301}}'
...
