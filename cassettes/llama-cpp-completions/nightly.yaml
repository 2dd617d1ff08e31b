# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-31T04:58:55Z', release: 4}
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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" ENENDIN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":"G","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" here,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":" again","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ngFHkFBT8GWNBXjxRVWGSfMglfAv4Od9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.881,"prompt_per_token_ms":0.08685669781931464,"prompt_per_second":11513.216886051434,"predicted_n":16,"predicted_ms":65.003,"predicted_per_token_ms":4.0626875,"predicted_per_second":246.14248573142777}}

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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.478,"prompt_per_token_ms":2.478,"prompt_per_second":403.55125100887807,"predicted_n":12,"predicted_ms":20.665,"predicted_per_token_ms":1.7220833333333332,"predicted_per_second":580.6919912896201}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HIcZpPMQYaJQalTD33iH98YJwKTJJNKK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.478,"prompt_per_token_ms":2.478,"prompt_per_second":403.55125100887807,"predicted_n":12,"predicted_ms":20.665,"predicted_per_token_ms":1.7220833333333332,"predicted_per_second":580.6919912896201}}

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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-yTVtbTNcvpOHbygAdiadmo4adcfM8V5N","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":28.427,"prompt_per_token_ms":0.08855763239875389,"prompt_per_second":11292.081471840153,"predicted_n":15,"predicted_ms":35.851,"predicted_per_token_ms":2.390066666666667,"predicted_per_second":418.3983710356755}}'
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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, final","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-T0K251LMmV8UoLP4i6zALqmKqv9nvdpD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.384,"prompt_per_token_ms":1.384,"prompt_per_second":722.5433526011561,"predicted_n":11,"predicted_ms":20.721,"predicted_per_token_ms":1.8837272727272727,"predicted_per_second":530.8624101153418}}'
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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" words","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" not","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jCkEEMva4xbxVHvQt2hTtJFecJloEJl2","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":26.717,"prompt_per_token_ms":0.08323052959501558,"prompt_per_second":12014.822023430774,"predicted_n":19,"predicted_ms":67.321,"predicted_per_token_ms":3.5432105263157894,"predicted_per_second":282.2299133999792}}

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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" two words","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"\n**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":" not yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.936,"prompt_per_token_ms":3.936,"prompt_per_second":254.0650406504065,"predicted_n":15,"predicted_ms":43.762,"predicted_per_token_ms":2.917466666666667,"predicted_per_second":342.7631278277958}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-33KTITlZzgWDARet4Y3oaraMGLBnMPvP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.936,"prompt_per_token_ms":3.936,"prompt_per_second":254.0650406504065,"predicted_n":15,"predicted_ms":43.762,"predicted_per_token_ms":2.917466666666667,"predicted_per_second":342.7631278277958}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" &","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" C:\\new","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-T0DVTTvvm0qqlUBDFJthcN7qlrXAlbEd","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":37.513,"prompt_per_token_ms":0.11686292834890966,"prompt_per_second":8557.033561698612,"predicted_n":14,"predicted_ms":33.868,"predicted_per_token_ms":2.4191428571428575,"predicted_per_second":413.36955237982755}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" & Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv"}

        data: {"choices":[{"text":" C:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.307,"prompt_per_token_ms":2.307,"prompt_per_second":433.4633723450369,"predicted_n":11,"predicted_ms":25.263,"predicted_per_token_ms":2.2966363636363636,"predicted_per_second":435.4193880378418}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-y19QkNdQWpbcPCxY1fn4hLyl9ddANHUv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.307,"prompt_per_token_ms":2.307,"prompt_per_second":433.4633723450369,"predicted_n":11,"predicted_ms":25.263,"predicted_per_token_ms":2.2966363636363636,"predicted_per_second":435.4193880378418}}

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
      string: '{"choices":[{"text":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-CCcINuSAbf2wZHk3Cvnow2omaGnfDoia","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":21.309,"prompt_per_token_ms":0.06638317757009346,"prompt_per_second":15064.05744051809,"predicted_n":13,"predicted_ms":27.539,"predicted_per_token_ms":2.1183846153846155,"predicted_per_second":472.0578089255238}}'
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
      string: '{"choices":[{"text":"Use this or that one here: x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-eC95paiYvgx1VcdHqk4CcEW5Ll6QiKO1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.537,"prompt_per_token_ms":2.537,"prompt_per_second":394.1663381947182,"predicted_n":9,"predicted_ms":19.88,"predicted_per_token_ms":2.2088888888888887,"predicted_per_second":452.71629778672036}}'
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\" これで終終了で\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\"す\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\" more\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-eodANEJYJLypkLf3Z9tKZEAbupgrhctO\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":21.153,\"prompt_per_token_ms\":0.06589719626168224,\"prompt_per_second\":15175.152460643882,\"predicted_n\":8,\"predicted_ms\":17.904,\"predicted_per_token_ms\":2.238,\"predicted_per_second\":446.82752457551385}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-Yfgg0cwfZnYEowmUZRLKpjywVaIzW8xq\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-Yfgg0cwfZnYEowmUZRLKpjywVaIzW8xq\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-Yfgg0cwfZnYEowmUZRLKpjywVaIzW8xq\"}\n\ndata: {\"choices\":[{\"text\":\" これで終\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-Yfgg0cwfZnYEowmUZRLKpjywVaIzW8xq\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.85,\"prompt_per_token_ms\":2.85,\"prompt_per_second\":350.8771929824561,\"predicted_n\":4,\"predicted_ms\":7.963,\"predicted_per_token_ms\":1.99075,\"predicted_per_second\":502.32324500816276}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":321,\"total_tokens\":325,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-Yfgg0cwfZnYEowmUZRLKpjywVaIzW8xq\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.85,\"prompt_per_token_ms\":2.85,\"prompt_per_second\":350.8771929824561,\"predicted_n\":4,\"predicted_ms\":7.963,\"predicted_per_token_ms\":1.99075,\"predicted_per_second\":502.32324500816276}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":321,\"total_tokens\":334,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-x8VoQt3mo8TyERT0IcKt3vQWyOSJfCJz\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":20.837,\"prompt_per_token_ms\":0.06491277258566978,\"prompt_per_second\":15405.288669194222,\"predicted_n\":13,\"predicted_ms\":28.745,\"predicted_per_token_ms\":2.211153846153846,\"predicted_per_second\":452.25256566359366}}"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a caf\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693136,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":321,\"total_tokens\":333,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-NtrL6mbkOVt5dlp5UK4K7HGaM2Dt9Udd\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.536,\"prompt_per_token_ms\":2.536,\"prompt_per_second\":394.3217665615142,\"predicted_n\":12,\"predicted_ms\":20.084,\"predicted_per_token_ms\":1.6736666666666666,\"predicted_per_second\":597.4905397331208}}"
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
        data: {"choices":[{"text":"First","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" eat)","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-05ZJTYbOHoKqkbl7ADaTeThYHhR5UDHD","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":20.034,"prompt_per_token_ms":0.062411214953271024,"prompt_per_second":16022.761305780175,"predicted_n":35,"predicted_ms":92.542,"predicted_per_token_ms":2.644057142857143,"predicted_per_second":378.2066521147155}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx"}

        data: {"choices":[{"text":" (","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.231,"prompt_per_token_ms":2.231,"prompt_per_second":448.2294935006724,"predicted_n":32,"predicted_ms":83.075,"predicted_per_token_ms":2.59609375,"predicted_per_second":385.19410171531746}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zOea37t93SomuyFINM6wJVsjhJqwQfpx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.231,"prompt_per_token_ms":2.231,"prompt_per_second":448.2294935006724,"predicted_n":32,"predicted_ms":83.075,"predicted_per_token_ms":2.59609375,"predicted_per_second":385.19410171531746}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" nu-jazz","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":" rests","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Q960PtgIKG1Scm3OAEanPgRXEPRMnixM","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.684,"prompt_per_token_ms":0.061320872274143304,"prompt_per_second":16307.66104450315,"predicted_n":9,"predicted_ms":13.165,"predicted_per_token_ms":1.4627777777777777,"predicted_per_second":683.6308393467527}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG"}

        data: {"choices":[{"text":" nu-","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.289,"prompt_per_token_ms":2.289,"prompt_per_second":436.871996505024,"predicted_n":5,"predicted_ms":9.167,"predicted_per_token_ms":1.8334,"predicted_per_second":545.4347114650376}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-A4rC3avvZtAUoyxpsPxBDrla7uCB5wNG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.289,"prompt_per_token_ms":2.289,"prompt_per_second":436.871996505024,"predicted_n":5,"predicted_ms":9.167,"predicted_per_token_ms":1.8334,"predicted_per_second":545.4347114650376}}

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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-8Qabk9Tl3MaCcPDAssqPbFcmYfHFzqM1","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":20.319,"prompt_per_token_ms":0.063496875,"prompt_per_second":15748.806535754713,"predicted_n":15,"predicted_ms":28.295,"predicted_per_token_ms":1.8863333333333334,"predicted_per_second":530.1289980561936}}'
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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not e","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NiChrq6fJIYYFIKbms47OI6NJm7MtVWF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.241,"prompt_per_token_ms":2.241,"prompt_per_second":446.2293618920125,"predicted_n":8,"predicted_ms":14.522,"predicted_per_token_ms":1.81525,"predicted_per_second":550.8883073956755}}'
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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" said:ha","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":"-ha-ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":"ho","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" went","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-lB9K7WRIiIEbQBIhJErbLhw0HpH3aTHl","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.302,"prompt_per_token_ms":0.060130841121495325,"prompt_per_second":16630.400994715572,"predicted_n":11,"predicted_ms":42.549,"predicted_per_token_ms":3.8680909090909092,"predicted_per_second":258.5254647582787}}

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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7"}

        data: {"choices":[{"text":" said:ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.967,"prompt_per_token_ms":2.967,"prompt_per_second":337.0407819346141,"predicted_n":7,"predicted_ms":16.009,"predicted_per_token_ms":2.287,"predicted_per_second":437.2540445999125}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JWkVrKpFnCMLxfb2FqmQbUEWMIyR6Rt7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.967,"prompt_per_token_ms":2.967,"prompt_per_second":337.0407819346141,"predicted_n":7,"predicted_ms":16.009,"predicted_per_token_ms":2.287,"predicted_per_second":437.2540445999125}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-eNz9w6N9AxcZMZhlR2zItzpVOiRayvwQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.022,"prompt_per_token_ms":0.09041121495327102,"prompt_per_second":11060.574736406865,"predicted_n":22,"predicted_ms":66.09,"predicted_per_token_ms":3.0040909090909094,"predicted_per_second":332.87940686942045}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.69,"prompt_per_token_ms":3.69,"prompt_per_second":271.00271002710025,"predicted_n":20,"predicted_ms":90.714,"predicted_per_token_ms":4.5357,"predicted_per_second":220.47313534845782}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Rgw8TW8lJHmy0fCoGXWelwys74UHJmDX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.69,"prompt_per_token_ms":3.69,"prompt_per_second":271.00271002710025,"predicted_n":20,"predicted_ms":90.714,"predicted_per_token_ms":4.5357,"predicted_per_second":220.47313534845782}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" ran","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-GJrQtaSvU7HuvqHPzZAr8skrFXPd6pOW","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.31,"prompt_per_token_ms":0.08507788161993769,"prompt_per_second":11753.936287074332,"predicted_n":14,"predicted_ms":44.159,"predicted_per_token_ms":3.1542142857142856,"predicted_per_second":317.03616476822395}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" ran to","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RZI0J5JwR21sS8nsaVEA2uJfKpFUGvY8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.524,"prompt_per_token_ms":3.524,"prompt_per_second":283.7684449489217,"predicted_n":14,"predicted_ms":41.059,"predicted_per_token_ms":2.932785714285714,"predicted_per_second":340.97274653547333}}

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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ObxThwSo5IjagLvLRGSUkT1G4uG9fky9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":26.208,"prompt_per_token_ms":0.08164485981308411,"prompt_per_second":12248.168498168498,"predicted_n":20,"predicted_ms":82.32,"predicted_per_token_ms":4.116,"predicted_per_second":242.9543245869777}}'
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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DrrpkBszdTecvhKjmsOXSA9fXQ3J20Dk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.476,"prompt_per_token_ms":3.476,"prompt_per_second":287.68699654775605,"predicted_n":20,"predicted_ms":59.156,"predicted_per_token_ms":2.9577999999999998,"predicted_per_second":338.089120292109}}'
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" opens\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" space\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" has\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" ends\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-XklyAmu62iqlMkQCRiRqKOX4DTWuS2EJ\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":27.905,\"prompt_per_token_ms\":0.08693146417445483,\"prompt_per_second\":11503.31481813295,\"predicted_n\":21,\"predicted_ms\":63.645,\"predicted_per_token_ms\":3.0307142857142857,\"predicted_per_second\":329.95522036295074}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" opens with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" space :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" has \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" ends with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798693137,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-vZtfTUEpOz4u5cfN6HhMT9K4EJi8LIGN\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":2.183,\"prompt_per_token_ms\":2.183,\"prompt_per_second\":458.08520384791575,\"predicted_n\":21,\"predicted_ms\":93.374,\"predicted_per_token_ms\":4.446380952380952,\"predicted_per_second\":224.90200698267185}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-zaOTqIawkwkEMSJTEiTix7NpC4gzDSqr","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":28.34,"prompt_per_token_ms":0.08828660436137072,"prompt_per_second":11326.746647847565,"predicted_n":18,"predicted_ms":59.445,"predicted_per_token_ms":3.3025,"predicted_per_second":302.8009084027252}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BFtBVl2hELM7HyliXtIzXXBB7jMel5PG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.92,"prompt_per_token_ms":3.92,"prompt_per_second":255.10204081632654,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xyiMdHALgJUYCtndIqujWe8V4BVFcdJn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.782,"prompt_per_token_ms":3.782,"prompt_per_second":264.41036488630357,"predicted_n":10,"predicted_ms":31.194,"predicted_per_token_ms":3.1193999999999997,"predicted_per_second":320.5744694492531}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZbtcDZ1SwhGDGbHCeEol8ocQRqbUDFQo","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.305,"prompt_per_token_ms":3.305,"prompt_per_second":302.571860816944,"predicted_n":12,"predicted_ms":40.381,"predicted_per_token_ms":3.365083333333333,"predicted_per_second":297.1694608850697}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-mjLj4l7do83ynuMFhvXnue1IstOU86Zr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.851,"prompt_per_token_ms":3.851,"prompt_per_second":259.67281225655677,"predicted_n":18,"predicted_ms":81.771,"predicted_per_token_ms":4.542833333333333,"predicted_per_second":220.1269398686576}}'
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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-cJ74A9CJxnwvTNJFjTVPvz5Yfr227Ph6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.515,"prompt_per_token_ms":27.515,"prompt_per_second":36.34381246592768,"predicted_n":18,"predicted_ms":53.788,"predicted_per_token_ms":2.988222222222222,"predicted_per_second":334.64713318955904}}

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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gYDWrfjC4ONtSYyRk2gAxjLLFjz6l2vN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.147,"prompt_per_token_ms":3.147,"prompt_per_second":317.7629488401653,"predicted_n":18,"predicted_ms":41.181,"predicted_per_token_ms":2.2878333333333334,"predicted_per_second":437.09477671741826}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DBuXwfeH7ve3TYx3nswMGIvdLNVvK1d5","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.634,"prompt_per_token_ms":0.08608722741433023,"prompt_per_second":11616.125063327785,"predicted_n":10,"predicted_ms":22.933,"predicted_per_token_ms":2.2933,"predicted_per_second":436.0528496053722}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-OQONKyIYfl8aNMYWjXJSSeE4mLmw89LX","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":19.957,"prompt_per_token_ms":0.06376038338658147,"prompt_per_second":15683.719997995691,"predicted_n":17,"predicted_ms":38.139,"predicted_per_token_ms":2.243470588235294,"predicted_per_second":445.7379585201499}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-eAQazJcgbAdccDZrwbWNBVebEDCT1F74","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.742,"prompt_per_token_ms":2.742,"prompt_per_second":364.69730123997084,"predicted_n":17,"predicted_ms":58.252,"predicted_per_token_ms":3.4265882352941177,"predicted_per_second":291.8354734601387}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-wK9KFdXqmKkFZfrnEcXCrGp4LjUDcwhY","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":22.42,"prompt_per_token_ms":0.07162939297124601,"prompt_per_second":13960.749330954504,"predicted_n":19,"predicted_ms":68.122,"predicted_per_token_ms":3.5853684210526318,"predicted_per_second":278.91136490414254}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0b3TFBkSc5fRK4SEZaBW4mr4sgGPUVO3","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.657,"prompt_per_token_ms":2.657,"prompt_per_second":376.3643206624012,"predicted_n":19,"predicted_ms":50.613,"predicted_per_token_ms":2.663842105263158,"predicted_per_second":375.39762511607694}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-r76Ih26PR2jEkObf3DEspyPLNeIroVU9","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":21.992,"prompt_per_token_ms":0.07026198083067092,"prompt_per_second":14232.448162968352,"predicted_n":20,"predicted_ms":49.388,"predicted_per_token_ms":2.4694,"predicted_per_second":404.9566696363489}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-aeMCkKEmOerB6Lj4x7nIbQpNQZFLa4BK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.289,"prompt_per_token_ms":3.289,"prompt_per_second":304.04378230465187,"predicted_n":20,"predicted_ms":40.819,"predicted_per_token_ms":2.04095,"predicted_per_second":489.9679071020848}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-CPFes7L4NzW00zjRaeG71l7bpCbgweZ8","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.621,"prompt_per_token_ms":0.09227725856697819,"prompt_per_second":10836.906248945004,"predicted_n":15,"predicted_ms":46.145,"predicted_per_token_ms":3.0763333333333334,"predicted_per_second":325.06230360819154}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RwxWyyugkSrLP0mF4dhUS4p3CCVVWRbQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.913,"prompt_per_token_ms":3.913,"prompt_per_second":255.55839509327882,"predicted_n":8,"predicted_ms":47.017,"predicted_per_token_ms":5.877125,"predicted_per_second":170.15122189846224}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-AgjMP2MGtYb23cgCgBAvbUrFsdQO3EWN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.009,"prompt_per_token_ms":4.009,"prompt_per_second":249.43876278373656,"predicted_n":9,"predicted_ms":30.033,"predicted_per_token_ms":3.337,"predicted_per_second":299.6703626011388}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-S9XE7bfmJnkX42pA2Rx9lNd4KMuxwjde","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.239,"prompt_per_token_ms":2.239,"prompt_per_second":446.6279589102278,"predicted_n":9,"predicted_ms":26.146,"predicted_per_token_ms":2.905111111111111,"predicted_per_second":344.22091333282333}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
    role: control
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-p8lUVyAlhGD9vYJgdTT1fuJYSoryWO1q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.415,"prompt_per_token_ms":3.415,"prompt_per_second":292.82576866764276,"predicted_n":9,"predicted_ms":28.826,"predicted_per_token_ms":3.202888888888889,"predicted_per_second":312.2181364046347}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PAdDgtbKrgKOc82Z0csngEGmXTGwRWno","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.882,"prompt_per_token_ms":4.882,"prompt_per_second":204.8340843916428,"predicted_n":9,"predicted_ms":29.611,"predicted_per_token_ms":3.290111111111111,"predicted_per_second":303.94110296849146}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PvuyRago58FL3imqGUolwRblBE7RPIy0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.868,"prompt_per_token_ms":3.868,"prompt_per_second":258.5315408479835,"predicted_n":9,"predicted_ms":28.746,"predicted_per_token_ms":3.194,"predicted_per_second":313.08703819661866}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-x5zXZrnwpcERzJxgQIMjhLxZ6X1pvKmR","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.315,"prompt_per_token_ms":2.315,"prompt_per_second":431.9654427645788,"predicted_n":9,"predicted_ms":31.727,"predicted_per_token_ms":3.5252222222222223,"predicted_per_second":283.67006020109056}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nmLtYx491XnRhIYh3hgcINnhO7rC6JAf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.557,"prompt_per_token_ms":2.557,"prompt_per_second":391.08330074305826,"predicted_n":9,"predicted_ms":16.825,"predicted_per_token_ms":1.8694444444444445,"predicted_per_second":534.9182763744428}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.068,"prompt_per_token_ms":4.068,"prompt_per_second":245.8210422812193,"predicted_n":9,"predicted_ms":25.988,"predicted_per_token_ms":2.8875555555555557,"predicted_per_second":346.31368323841775}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MdxzKWOPnXz1eE5M2LUykuS2ENhcbe7C","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.068,"prompt_per_token_ms":4.068,"prompt_per_second":245.8210422812193,"predicted_n":9,"predicted_ms":25.988,"predicted_per_token_ms":2.8875555555555557,"predicted_per_second":346.31368323841775}}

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
      string: '{"choices":[{"text":"She gave me a thick book and then she left","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gLheW6eyvchubgRRCXKoxupo4B1NmLFa","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":19.923,"prompt_per_token_ms":0.06206542056074766,"prompt_per_second":16112.031320584252,"predicted_n":11,"predicted_ms":23.422,"predicted_per_token_ms":2.129272727272727,"predicted_per_second":469.6439245154129}}'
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
      string: '{"choices":[{"text":"She gave me a thick b","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-taPPoaKCh4GGRFtU6n1lFfxEvwzv1HBD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.618,"prompt_per_token_ms":1.618,"prompt_per_second":618.0469715698392,"predicted_n":6,"predicted_ms":14.177,"predicted_per_token_ms":2.362833333333333,"predicted_per_second":423.22070960005647}}'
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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" 1112","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":" hall","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jOikjAXN2NL7AKSNhrQqTU3jGEt2bRuA","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":28.152,"prompt_per_token_ms":0.08770093457943925,"prompt_per_second":11402.38704177323,"predicted_n":17,"predicted_ms":78.6,"predicted_per_token_ms":4.6235294117647054,"predicted_per_second":216.2849872773537}}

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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1"}

        data: {"choices":[{"text":" 1","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.557,"prompt_per_token_ms":3.557,"prompt_per_second":281.135788585887,"predicted_n":10,"predicted_ms":27.483,"predicted_per_token_ms":2.7483,"predicted_per_second":363.8612960739366}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0mx7L51YK29BJMwdYkZ0DA6Fn0t1NHI1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.557,"prompt_per_token_ms":3.557,"prompt_per_second":281.135788585887,"predicted_n":10,"predicted_ms":27.483,"predicted_per_token_ms":2.7483,"predicted_per_second":363.8612960739366}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BLU2jJhvzv9U6EHqONMT9gnGzerTMxts","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.105,"prompt_per_token_ms":2.105,"prompt_per_second":475.05938242280286,"predicted_n":9,"predicted_ms":26.709,"predicted_per_token_ms":2.9676666666666667,"predicted_per_second":336.96506795462204}}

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
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-WPM2qYh8eJYvgGKYv3cBGizzmXaYLgh9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":37.43,"prompt_per_token_ms":0.11660436137071652,"prompt_per_second":8576.008549292012,"predicted_n":35,"predicted_ms":95.747,"predicted_per_token_ms":2.7356285714285713,"predicted_per_second":365.5467012021264}}'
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
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sK38ujtUln1gpNcVmwCNE6niXgoHx0Rp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.545,"prompt_per_token_ms":2.545,"prompt_per_second":392.92730844793715,"predicted_n":32,"predicted_ms":89.088,"predicted_per_token_ms":2.784,"predicted_per_second":359.1954022988506}}'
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
        data: {"choices":[{"text":"We","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" open","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" file","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" \"\"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" b\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" type:\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"\"a,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" C:\\new%","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"20é&amp","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":";<{{x}}","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":">","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" day","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" night","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" comes","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" after","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" it\"\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-C2gI8ftunhyBVCG1W0vtax1Enhy1udJY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.701,"prompt_per_token_ms":1.701,"prompt_per_second":587.8894767783656,"predicted_n":35,"predicted_ms":89.774,"predicted_per_token_ms":2.5649714285714285,"predicted_per_second":389.86789048054004}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"We open the file 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" \"\"a b\"\" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH"}

        data: {"choices":[{"text":" type:\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.35,"prompt_per_token_ms":2.35,"prompt_per_second":425.531914893617,"predicted_n":32,"predicted_ms":88.482,"predicted_per_token_ms":2.7650625,"predicted_per_second":361.65547795031756}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NsoKaFTFXYeSui6hBAUsmP84zkePACRH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.35,"prompt_per_token_ms":2.35,"prompt_per_second":425.531914893617,"predicted_n":32,"predicted_ms":88.482,"predicted_per_token_ms":2.7650625,"predicted_per_second":361.65547795031756}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-h2pSwa4yyYRfnMs9252s0bFzIdmGiUsI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.822,"prompt_per_token_ms":3.822,"prompt_per_second":261.6431187859759,"predicted_n":18,"predicted_ms":57.131,"predicted_per_token_ms":3.1739444444444445,"predicted_per_second":315.0653760655336}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-uDJXrZ3iIGvmLQCInAwb964cNBJ0FiSA","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.97,"prompt_per_token_ms":0.0933644859813084,"prompt_per_second":10710.710710710713,"predicted_n":27,"predicted_ms":73.22,"predicted_per_token_ms":2.711851851851852,"predicted_per_second":368.7517071838296}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.551,"prompt_per_token_ms":27.551,"prompt_per_second":36.29632318246162,"predicted_n":14,"predicted_ms":52.708,"predicted_per_token_ms":3.7648571428571427,"predicted_per_second":265.6143279957502}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-KbTFZB48giBNneLidXsuv0V3x1TKuC9s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.551,"prompt_per_token_ms":27.551,"prompt_per_second":36.29632318246162,"predicted_n":14,"predicted_ms":52.708,"predicted_per_token_ms":3.7648571428571427,"predicted_per_second":265.6143279957502}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" game","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" song","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" owners","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" wrote","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" for","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" their","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" first","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" son,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693136,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" big","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" puzzle","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":24,"prompt_tokens":321,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-C5GI8BQnxkp8Qsrylo4P3vQsRjUm6doa","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":21.043,"prompt_per_token_ms":0.065759375,"prompt_per_second":15206.957182911183,"predicted_n":24,"predicted_ms":71.47,"predicted_per_token_ms":2.9779166666666668,"predicted_per_second":335.80523296488036}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":" game opens with a song that the owners wrote for their first son, and","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U"}

        data: {"choices":[{"text":" big pu","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.732,"prompt_per_token_ms":2.732,"prompt_per_second":366.03221083455344,"predicted_n":20,"predicted_ms":36.691,"predicted_per_token_ms":1.8345500000000001,"predicted_per_second":545.0928020495489}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xw7ae6Uo3bCJDeHckUEmzzbVbIdr5x7U","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.732,"prompt_per_token_ms":2.732,"prompt_per_second":366.03221083455344,"predicted_n":20,"predicted_ms":36.691,"predicted_per_token_ms":1.8345500000000001,"predicted_per_second":545.0928020495489}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" in","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" null","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":" time","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":26,"prompt_tokens":321,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ZTSkH3yjyNKX9YMHvJWFvHT2SC5vngYi","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":28.927,"prompt_per_token_ms":0.09011526479750778,"prompt_per_second":11096.89909081481,"predicted_n":26,"predicted_ms":65.994,"predicted_per_token_ms":2.5382307692307693,"predicted_per_second":393.9752098675637}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" in room","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.088,"prompt_per_token_ms":2.088,"prompt_per_second":478.9272030651341,"predicted_n":23,"predicted_ms":100.577,"predicted_per_token_ms":4.372913043478261,"predicted_per_second":228.6805134374658}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":23,"prompt_tokens":321,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-auv0TudakpVFwUmUbOR6ShHcAey5Pmv6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.088,"prompt_per_token_ms":2.088,"prompt_per_second":478.9272030651341,"predicted_n":23,"predicted_ms":100.577,"predicted_per_token_ms":4.372913043478261,"predicted_per_second":228.6805134374658}}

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
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-rbF0BI2LM0rw80p9Wwpw2oEhWNk8mVEt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.945,"prompt_per_token_ms":0.09328660436137072,"prompt_per_second":10719.652696610454,"predicted_n":20,"predicted_ms":65.211,"predicted_per_token_ms":3.26055,"predicted_per_second":306.6967229455153}}'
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
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693137,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2t5R2KP6nYgipxnMm3ESqyHEGsFMVNQb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.769,"prompt_per_token_ms":3.769,"prompt_per_second":265.32236667551075,"predicted_n":12,"predicted_ms":38.146,"predicted_per_token_ms":3.1788333333333334,"predicted_per_second":314.5808210559429}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-kRnFttoNvtYSZy9ml3a1iU5Dm5f5Kbd0","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.504,"prompt_per_token_ms":0.0856822429906542,"prompt_per_second":11671.029668411868,"predicted_n":27,"predicted_ms":96.566,"predicted_per_token_ms":3.5765185185185184,"predicted_per_second":279.60151606155375}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Iv7qNg3k41WEWp70N1WLFFAfTAGZbRA2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Iv7qNg3k41WEWp70N1WLFFAfTAGZbRA2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.285,"prompt_per_token_ms":4.285,"prompt_per_second":233.37222870478413,"predicted_n":2,"predicted_ms":2.145,"predicted_per_token_ms":1.0725,"predicted_per_second":932.4009324009324}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Iv7qNg3k41WEWp70N1WLFFAfTAGZbRA2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.285,"prompt_per_token_ms":4.285,"prompt_per_second":233.37222870478413,"predicted_n":2,"predicted_ms":2.145,"predicted_per_token_ms":1.0725,"predicted_per_second":932.4009324009324}}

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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-54PqlEc0S9GZD3XN4BjbQkS3zwivAhm9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.706,"prompt_per_token_ms":3.706,"prompt_per_second":269.83270372369134,"predicted_n":9,"predicted_ms":24.304,"predicted_per_token_ms":2.7004444444444444,"predicted_per_second":370.30941408821593}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798693138,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hnGWLoNzSP4eZyPN2wnvOWfZJPC4tW3U","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.247,"prompt_per_token_ms":2.247,"prompt_per_second":445.03782821539835,"predicted_n":2,"predicted_ms":3.825,"predicted_per_token_ms":1.9125,"predicted_per_second":522.875816993464}}'
...
