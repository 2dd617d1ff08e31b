# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:58:24Z', release: 4}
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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" ENENDIN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":"G","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" here,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":" again","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Aj86lZGb0xecboVeDwchCgqnlREnjd6F","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.631,"prompt_per_token_ms":0.09542367601246106,"prompt_per_second":10479.579510952955,"predicted_n":16,"predicted_ms":50.238,"predicted_per_token_ms":3.139875,"predicted_per_second":318.48401608344284}}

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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.411,"prompt_per_token_ms":1.411,"prompt_per_second":708.7172218284904,"predicted_n":12,"predicted_ms":23.574,"predicted_per_token_ms":1.9645000000000001,"predicted_per_second":509.0353779587681}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-bt0lcO4y9W0QctIghukRw5eaf6LLCnnb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.411,"prompt_per_token_ms":1.411,"prompt_per_second":708.7172218284904,"predicted_n":12,"predicted_ms":23.574,"predicted_per_token_ms":1.9645000000000001,"predicted_per_second":509.0353779587681}}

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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-1PPiaMZWBIJZKdxWbifZYPZr15hFcAUp","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":25.931,"prompt_per_token_ms":0.08078193146417446,"prompt_per_second":12379.00582314604,"predicted_n":15,"predicted_ms":24.275,"predicted_per_token_ms":1.6183333333333332,"predicted_per_second":617.9196704428425}}'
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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, final","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lxGZsGGEXxcWXV5MJbT97Oa0eqmwopjG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.262,"prompt_per_token_ms":2.262,"prompt_per_second":442.0866489832007,"predicted_n":11,"predicted_ms":21.35,"predicted_per_token_ms":1.9409090909090911,"predicted_per_second":515.2224824355972}}'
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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" words","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" not","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-JRzXRGZWnCnnDYpMDxX0zuaYeskqZrCM","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.588,"prompt_per_token_ms":0.08594392523364486,"prompt_per_second":11635.493692909962,"predicted_n":19,"predicted_ms":42.036,"predicted_per_token_ms":2.212421052631579,"predicted_per_second":451.99352935579026}}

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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" two words","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"\n**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":" not yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.814,"prompt_per_token_ms":5.814,"prompt_per_second":171.9986240110079,"predicted_n":15,"predicted_ms":24.514,"predicted_per_token_ms":1.6342666666666665,"predicted_per_second":611.8952435343069}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GeTMw7RC3627tSJIKKJAopOP6FWO9Ucn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.814,"prompt_per_token_ms":5.814,"prompt_per_second":171.9986240110079,"predicted_n":15,"predicted_ms":24.514,"predicted_per_token_ms":1.6342666666666665,"predicted_per_second":611.8952435343069}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" &","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" C:\\new","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-qpxocSY7c3mcsYzv4l0eAkjzdIwULChn","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":18.499,"prompt_per_token_ms":0.05762928348909657,"prompt_per_second":17352.289312935834,"predicted_n":14,"predicted_ms":29.342,"predicted_per_token_ms":2.0958571428571426,"predicted_per_second":477.13175652648084}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" & Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D"}

        data: {"choices":[{"text":" C:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.003,"prompt_per_token_ms":2.003,"prompt_per_second":499.2511233150274,"predicted_n":11,"predicted_ms":17.029,"predicted_per_token_ms":1.5480909090909092,"predicted_per_second":645.95689705796}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3sex5mknmiJf1h92zKWcRZF1fSix5O6D","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.003,"prompt_per_token_ms":2.003,"prompt_per_second":499.2511233150274,"predicted_n":11,"predicted_ms":17.029,"predicted_per_token_ms":1.5480909090909092,"predicted_per_second":645.95689705796}}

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
      string: '{"choices":[{"text":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-TanAYFQVeJv30PRKXxEk81ILchW9rx2X","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.843,"prompt_per_token_ms":0.05558566978193146,"prompt_per_second":17990.248276635095,"predicted_n":13,"predicted_ms":21.292,"predicted_per_token_ms":1.637846153846154,"predicted_per_second":610.5579560398271}}'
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
      string: '{"choices":[{"text":"Use this or that one here: x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-arvACygsU9aPsbouQIECpQmNQTQh0LQV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.653,"prompt_per_token_ms":1.653,"prompt_per_second":604.9606775559589,"predicted_n":9,"predicted_ms":13.639,"predicted_per_token_ms":1.5154444444444444,"predicted_per_second":659.872424664565}}'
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\" これで終終了で\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\"す\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\" more\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-3MX8CyNZ5XPZK8YycImvwLxvF17pMOxV\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":20.195,\"prompt_per_token_ms\":0.06291277258566978,\"prompt_per_second\":15895.023520673432,\"predicted_n\":8,\"predicted_ms\":15.626,\"predicted_per_token_ms\":1.95325,\"predicted_per_second\":511.9672340970178}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-e273OaFz8X7feg5WD6NyHRrSgCXH2a9t\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-e273OaFz8X7feg5WD6NyHRrSgCXH2a9t\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-e273OaFz8X7feg5WD6NyHRrSgCXH2a9t\"}\n\ndata: {\"choices\":[{\"text\":\" これで終\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-e273OaFz8X7feg5WD6NyHRrSgCXH2a9t\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":1.694,\"prompt_per_token_ms\":1.694,\"prompt_per_second\":590.318772136954,\"predicted_n\":4,\"predicted_ms\":6.709,\"predicted_per_token_ms\":1.67725,\"predicted_per_second\":596.2140408406618}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":321,\"total_tokens\":325,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-e273OaFz8X7feg5WD6NyHRrSgCXH2a9t\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":1.694,\"prompt_per_token_ms\":1.694,\"prompt_per_second\":590.318772136954,\"predicted_n\":4,\"predicted_ms\":6.709,\"predicted_per_token_ms\":1.67725,\"predicted_per_second\":596.2140408406618}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":321,\"total_tokens\":334,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-sCPvCV0fqNGKTqSCtBkQELoZTlk7FrsG\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":20.622,\"prompt_per_token_ms\":0.0642429906542056,\"prompt_per_second\":15565.900494617401,\"predicted_n\":13,\"predicted_ms\":20.147,\"predicted_per_token_ms\":1.5497692307692306,\"predicted_per_second\":645.2573584156451}}"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a caf\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624706,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":321,\"total_tokens\":333,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-y0DDkQdHjQNyhhW8ziFoPamN31VOBtzC\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":4.663,\"prompt_per_token_ms\":4.663,\"prompt_per_second\":214.4542140253056,\"predicted_n\":12,\"predicted_ms\":31.103,\"predicted_per_token_ms\":2.5919166666666666,\"predicted_per_second\":385.8148731633604}}"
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
        data: {"choices":[{"text":"First","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" eat)","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-kWSN1Sn1RmVmgohNei0NWyU8zOZypiWR","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":24.071,"prompt_per_token_ms":0.07498753894080998,"prompt_per_second":13335.54900087242,"predicted_n":35,"predicted_ms":96.838,"predicted_per_token_ms":2.7668,"predicted_per_second":361.42836489807723}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO"}

        data: {"choices":[{"text":" (","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.647,"prompt_per_token_ms":1.647,"prompt_per_second":607.1645415907711,"predicted_n":32,"predicted_ms":46.3,"predicted_per_token_ms":1.446875,"predicted_per_second":691.1447084233262}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Y6ySc5FyzHyXlhmN67U8hQWnJWhWvcVO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.647,"prompt_per_token_ms":1.647,"prompt_per_second":607.1645415907711,"predicted_n":32,"predicted_ms":46.3,"predicted_per_token_ms":1.446875,"predicted_per_second":691.1447084233262}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" nu-jazz","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":" rests","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0D4dhMx4xe62dXniBTJxC4PdrbzNrgX1","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":18.786,"prompt_per_token_ms":0.05852336448598131,"prompt_per_second":17087.192590226765,"predicted_n":9,"predicted_ms":18.211,"predicted_per_token_ms":2.0234444444444444,"predicted_per_second":494.2067980890671}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk"}

        data: {"choices":[{"text":" nu-","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.761,"prompt_per_token_ms":1.761,"prompt_per_second":567.8591709256104,"predicted_n":5,"predicted_ms":9.656,"predicted_per_token_ms":1.9312,"predicted_per_second":517.8127589063795}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Mcn2EGg7QYTqhnwL0AikDckP2LVTqFxk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.761,"prompt_per_token_ms":1.761,"prompt_per_second":567.8591709256104,"predicted_n":5,"predicted_ms":9.656,"predicted_per_token_ms":1.9312,"predicted_per_second":517.8127589063795}}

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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-gPY4gd0RP1jmY6N5dW5wnpFUA0kxHvtC","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":57.606,"prompt_per_token_ms":0.18001875,"prompt_per_second":5554.976912127208,"predicted_n":15,"predicted_ms":33.959,"predicted_per_token_ms":2.2639333333333336,"predicted_per_second":441.70911982096055}}'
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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not e","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8VJCT4sKHOX5x0ToguAImD9NrmP1lYtF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.775,"prompt_per_token_ms":1.775,"prompt_per_second":563.3802816901409,"predicted_n":8,"predicted_ms":9.804,"predicted_per_token_ms":1.2255,"predicted_per_second":815.9934720522235}}'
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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" said:ha","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":"-ha-ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":"ho","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" went","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-og1zlxnbG0Ie5NoNGj6sHqgcz4HFoGWp","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":26.367,"prompt_per_token_ms":0.08214018691588786,"prompt_per_second":12174.308795084764,"predicted_n":11,"predicted_ms":24.919,"predicted_per_token_ms":2.2653636363636362,"predicted_per_second":441.43023395802396}}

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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX"}

        data: {"choices":[{"text":" said:ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.955,"prompt_per_token_ms":0.955,"prompt_per_second":1047.1204188481677,"predicted_n":7,"predicted_ms":6.263,"predicted_per_token_ms":0.8947142857142857,"predicted_per_second":1117.675235510139}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-kzFTvYJ0F1pC0clsbEwxWy5jzZE1RrDX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.955,"prompt_per_token_ms":0.955,"prompt_per_second":1047.1204188481677,"predicted_n":7,"predicted_ms":6.263,"predicted_per_token_ms":0.8947142857142857,"predicted_per_second":1117.675235510139}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-VwxFLVQSmvCJXbHfrzUiSjdBRAKTY0zJ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":22.743,"prompt_per_token_ms":0.07085046728971962,"prompt_per_second":14114.232950798048,"predicted_n":22,"predicted_ms":57.096,"predicted_per_token_ms":2.595272727272727,"predicted_per_second":385.3159590864509}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.095,"prompt_per_token_ms":4.095,"prompt_per_second":244.2002442002442,"predicted_n":20,"predicted_ms":76.13,"predicted_per_token_ms":3.8064999999999998,"predicted_per_second":262.70852489163275}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3pjVP4olhDVHjIgx0PK06Eq7a7e9qrpK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.095,"prompt_per_token_ms":4.095,"prompt_per_second":244.2002442002442,"predicted_n":20,"predicted_ms":76.13,"predicted_per_token_ms":3.8064999999999998,"predicted_per_second":262.70852489163275}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" ran","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-YisFzQHOgncCQhmxtjXalDK95f8DA8ML","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":41.693,"prompt_per_token_ms":0.12988473520249222,"prompt_per_second":7699.134147218958,"predicted_n":14,"predicted_ms":58.602,"predicted_per_token_ms":4.1858571428571425,"predicted_per_second":238.8996962561005}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" ran to","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-AgqGaI1nDDBjl3ySbV4mznnC1Qf9bt6v","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.842,"prompt_per_token_ms":5.842,"prompt_per_second":171.17425539198905,"predicted_n":14,"predicted_ms":20.796,"predicted_per_token_ms":1.4854285714285713,"predicted_per_second":673.2063858434315}}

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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-TJQEhg7laXpXvPPKzqTxVvw4H4UQ3Ht7","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":25.03,"prompt_per_token_ms":0.07797507788161995,"prompt_per_second":12824.610467439072,"predicted_n":20,"predicted_ms":55.317,"predicted_per_token_ms":2.76585,"predicted_per_second":361.55250646275107}}'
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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-V6zGGsXChP19VbKN8LUBuEOEogYy5Qvc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.057,"prompt_per_token_ms":2.057,"prompt_per_second":486.14487117160917,"predicted_n":20,"predicted_ms":30.247,"predicted_per_token_ms":1.51235,"predicted_per_second":661.2226005884881}}'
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" opens\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" space\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" has\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" ends\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-kTJkmgPjm5YoJqiqn0HYUPth7KwilCyy\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":17.507,\"prompt_per_token_ms\":0.05453894080996885,\"prompt_per_second\":18335.522933683667,\"predicted_n\":21,\"predicted_ms\":34.724,\"predicted_per_token_ms\":1.6535238095238094,\"predicted_per_second\":604.7690358253658}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" opens with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" space :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" has \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" ends with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798624707,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-4ZvdklFACcayniNAbyG21QWJYe0pUUw8\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":1.065,\"prompt_per_token_ms\":1.065,\"prompt_per_second\":938.9671361502348,\"predicted_n\":21,\"predicted_ms\":47.303,\"predicted_per_token_ms\":2.2525238095238094,\"predicted_per_second\":443.9464727395726}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-i9rqkMT1rCgm2YKKQU6CZth7as7q2s3L","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.043,"prompt_per_token_ms":0.05309345794392523,"prompt_per_second":18834.712198556594,"predicted_n":18,"predicted_ms":27.274,"predicted_per_token_ms":1.5152222222222222,"predicted_per_second":659.9692014372662}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-AHqMpQCqre6fGEy3Dur8PjQYMVEfZoeN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.727,"prompt_per_token_ms":1.727,"prompt_per_second":579.0387955993051,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ReSWEBKcOYEvOjAzMctm2jVPgDu5ShL0","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":24.443,"prompt_per_token_ms":0.07614641744548287,"prompt_per_second":13132.594198748107,"predicted_n":10,"predicted_ms":25.996,"predicted_per_token_ms":2.5995999999999997,"predicted_per_second":384.6745653177412}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4ZGTElUKCq3aVkHm8vrTbDDrVmbIYTFZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.846,"prompt_per_token_ms":1.846,"prompt_per_second":541.7118093174431,"predicted_n":12,"predicted_ms":25.473,"predicted_per_token_ms":2.12275,"predicted_per_second":471.08703332940763}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yZgzdsNvCVb4xJYvVRdVPOKWpHu7gY1S","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.202,"prompt_per_token_ms":1.202,"prompt_per_second":831.946755407654,"predicted_n":18,"predicted_ms":58.325,"predicted_per_token_ms":3.240277777777778,"predicted_per_second":308.6155165023574}}'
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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-VhDb7XCiUrKOxwu1HYncSrR4yWXLu1sV","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.437,"prompt_per_token_ms":0.08547352024922118,"prompt_per_second":11699.529831978714,"predicted_n":18,"predicted_ms":58.791,"predicted_per_token_ms":3.2661666666666664,"predicted_per_second":306.16931162933105}}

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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FpkDmVMkdTE79MbcTKtm8yNzCY9ziCqs","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.953,"prompt_per_token_ms":1.953,"prompt_per_second":512.0327700972862,"predicted_n":18,"predicted_ms":20.502,"predicted_per_token_ms":1.139,"predicted_per_second":877.963125548727}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TZAODS0XnWq1y8vfyx7kn1BQfoicbCFA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.515,"prompt_per_token_ms":27.515,"prompt_per_second":36.34381246592768,"predicted_n":10,"predicted_ms":19.747,"predicted_per_token_ms":1.9747,"predicted_per_second":506.4060363599534}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-4FP01kAJvWKgmXTSLX8OrlRmjUTYMEGs","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":25.935,"prompt_per_token_ms":0.0828594249201278,"prompt_per_second":12068.6331212647,"predicted_n":17,"predicted_ms":14.806,"predicted_per_token_ms":0.8709411764705882,"predicted_per_second":1148.1831689855464}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xDqLiiqt2DvPrMxsYrHt6bPCbV5QH3KH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.637,"prompt_per_token_ms":1.637,"prompt_per_second":610.8735491753207,"predicted_n":17,"predicted_ms":18.149,"predicted_per_token_ms":1.0675882352941177,"predicted_per_second":936.6907267618051}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-ZuHS85hx7iQ7pNqbNBuPHUUcVsU2rIXK","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":15.911,"prompt_per_token_ms":0.05083386581469648,"prompt_per_second":19671.925083275724,"predicted_n":19,"predicted_ms":43.421,"predicted_per_token_ms":2.285315789473684,"predicted_per_second":437.5762879712581}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hNxfyV5zgDfMsDmwWYtcykpzVgGvCMNc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.922,"prompt_per_token_ms":0.922,"prompt_per_second":1084.5986984815618,"predicted_n":19,"predicted_ms":25.488,"predicted_per_token_ms":1.3414736842105264,"predicted_per_second":745.4488386691776}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-nNM5HM6hwnQ1zfELBXhhxiqZA4gaWRps","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":16.292,"prompt_per_token_ms":0.052051118210862626,"prompt_per_second":19211.883132825926,"predicted_n":20,"predicted_ms":29.458,"predicted_per_token_ms":1.4728999999999999,"predicted_per_second":678.9327177676693}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-e1DkOU9TcjKkQtpJWyP1MKoAyo3a9w2l","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.623,"prompt_per_token_ms":1.623,"prompt_per_second":616.1429451632779,"predicted_n":20,"predicted_ms":27.478,"predicted_per_token_ms":1.3739000000000001,"predicted_per_second":727.8550112817527}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-XF5cvZRl1pupm3XHAIRYSIb2BfAxKO2H","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.892,"prompt_per_token_ms":1.892,"prompt_per_second":528.5412262156449,"predicted_n":15,"predicted_ms":26.873,"predicted_per_token_ms":1.7915333333333334,"predicted_per_second":558.1810739403862}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tXcTJ051eAgmEQKb3tPSYJtJXdCHx4ew","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.756,"prompt_per_token_ms":1.756,"prompt_per_second":569.4760820045558,"predicted_n":8,"predicted_ms":11.869,"predicted_per_token_ms":1.483625,"predicted_per_second":674.0247704103126}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jPFfnuqi7MvgU8TfpL2HDXP0UKZWQfEA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.41,"prompt_per_token_ms":2.41,"prompt_per_second":414.9377593360996,"predicted_n":9,"predicted_ms":12.806,"predicted_per_token_ms":1.4228888888888889,"predicted_per_second":702.7955645791036}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-qlzchn5fGVchD7Bo9JFObhxG0d2QPKJE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.272,"prompt_per_token_ms":1.272,"prompt_per_second":786.1635220125786,"predicted_n":9,"predicted_ms":21.161,"predicted_per_token_ms":2.3512222222222223,"predicted_per_second":425.31071310429564}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-OJIs569lBx5Pzm63TMN9VInWeiDmFmBi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.763,"prompt_per_token_ms":1.763,"prompt_per_second":567.2149744753261,"predicted_n":9,"predicted_ms":20.407,"predicted_per_token_ms":2.2674444444444446,"predicted_per_second":441.0251384328906}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wpahZZBtPxtf0IetcrTZZUvwxgtKR9bD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.126,"prompt_per_token_ms":1.126,"prompt_per_second":888.0994671403198,"predicted_n":9,"predicted_ms":11.389,"predicted_per_token_ms":1.2654444444444444,"predicted_per_second":790.236192817631}}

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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-SeaJAHbU8twIaCLfSOGHdIk17iZrQ08c","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.378,"prompt_per_token_ms":1.378,"prompt_per_second":725.689404934688,"predicted_n":9,"predicted_ms":12.912,"predicted_per_token_ms":1.4346666666666668,"predicted_per_second":697.0260223048326}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-qieV1xJeU8VwEuBz89WTOBuBUQi4dHfO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.862,"prompt_per_token_ms":1.862,"prompt_per_second":537.0569280343716,"predicted_n":9,"predicted_ms":18.681,"predicted_per_token_ms":2.0756666666666668,"predicted_per_second":481.77292436165084}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dxYWLSpt2ilbjQBvAbeeU5SebawwhnsG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.948,"prompt_per_token_ms":1.948,"prompt_per_second":513.347022587269,"predicted_n":9,"predicted_ms":12.045,"predicted_per_token_ms":1.3383333333333334,"predicted_per_second":747.1980074719801}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.901,"prompt_per_token_ms":0.901,"prompt_per_second":1109.8779134295228,"predicted_n":9,"predicted_ms":16.792,"predicted_per_token_ms":1.865777777777778,"predicted_per_second":535.9695092901381}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-m1zPhDzGikBAaHzUIEx6fIsLS1wa82aP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.901,"prompt_per_token_ms":0.901,"prompt_per_second":1109.8779134295228,"predicted_n":9,"predicted_ms":16.792,"predicted_per_token_ms":1.865777777777778,"predicted_per_second":535.9695092901381}}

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
      string: '{"choices":[{"text":"She gave me a thick book and then she left","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-lhwnVbMATNCLSnJzleGNol3lRc6FDIWq","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.841,"prompt_per_token_ms":0.0960778816199377,"prompt_per_second":10408.222820271714,"predicted_n":11,"predicted_ms":19.382,"predicted_per_token_ms":1.7620000000000002,"predicted_per_second":567.5368898978434}}'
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
      string: '{"choices":[{"text":"She gave me a thick b","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gvxphPQnvBcNjBN4hqsZGG3IEhDmIANC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.448,"prompt_per_token_ms":2.448,"prompt_per_second":408.4967320261438,"predicted_n":6,"predicted_ms":12.165,"predicted_per_token_ms":2.0275,"predicted_per_second":493.21824907521585}}'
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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" 1112","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":" hall","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-X6OUz3PmdjQXSqeTqdvuSc19jK6oWWv5","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.914,"prompt_per_token_ms":0.09630529595015577,"prompt_per_second":10383.64495050786,"predicted_n":17,"predicted_ms":24.596,"predicted_per_token_ms":1.4468235294117646,"predicted_per_second":691.1692958204586}}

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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu"}

        data: {"choices":[{"text":" 1","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.492,"prompt_per_token_ms":2.492,"prompt_per_second":401.2841091492777,"predicted_n":10,"predicted_ms":38.575,"predicted_per_token_ms":3.8575000000000004,"predicted_per_second":259.2352559948153}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gB7xqkw0Go7zlR0p0uLOVVKHDde0y4Fu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.492,"prompt_per_token_ms":2.492,"prompt_per_second":401.2841091492777,"predicted_n":10,"predicted_ms":38.575,"predicted_per_token_ms":3.8575000000000004,"predicted_per_second":259.2352559948153}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-grcJhuWOXnirK0YW5cGopnSZUdh60RPr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.112,"prompt_per_token_ms":1.112,"prompt_per_second":899.2805755395683,"predicted_n":9,"predicted_ms":19.261,"predicted_per_token_ms":2.140111111111111,"predicted_per_second":467.26545869892533}}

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
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4ZuIw50nO5AKk9GQSUGixLAt2j5HZIk2","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":25.965,"prompt_per_token_ms":0.08088785046728972,"prompt_per_second":12362.796071634893,"predicted_n":35,"predicted_ms":75.344,"predicted_per_token_ms":2.152685714285714,"predicted_per_second":464.53599490337655}}'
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
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YDSySNhuL99fi6C3HdpgYPI7JgRolSTY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.103,"prompt_per_token_ms":1.103,"prompt_per_second":906.6183136899366,"predicted_n":32,"predicted_ms":62.274,"predicted_per_token_ms":1.9460625,"predicted_per_second":513.8581109291197}}'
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
        data: {"choices":[{"text":"We","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" open","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" file","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" \"\"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" b\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" type:\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"\"a,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" C:\\new%","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"20é&amp","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":";<{{x}}","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":">","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" day","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" night","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" comes","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" after","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" it\"\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-KXc68GJ8oQHujoMweJW7sAiolOc5GaQ7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.189,"prompt_per_token_ms":1.189,"prompt_per_second":841.0428931875525,"predicted_n":35,"predicted_ms":98.117,"predicted_per_token_ms":2.8033428571428574,"predicted_per_second":356.7169807474749}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"We open the file 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" \"\"a b\"\" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB"}

        data: {"choices":[{"text":" type:\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.395,"prompt_per_token_ms":1.395,"prompt_per_second":716.8458781362007,"predicted_n":32,"predicted_ms":100.056,"predicted_per_token_ms":3.12675,"predicted_per_second":319.82090029583435}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NF6Tr0XUJKGMC5sYrz8HyjDpcPQ4hYWB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.395,"prompt_per_token_ms":1.395,"prompt_per_second":716.8458781362007,"predicted_n":32,"predicted_ms":100.056,"predicted_per_token_ms":3.12675,"predicted_per_second":319.82090029583435}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tKh0xnsJfSGzoQDt4vxe5ZxK7gxrCn0K","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.537,"prompt_per_token_ms":6.537,"prompt_per_second":152.9753709652746,"predicted_n":18,"predicted_ms":67.741,"predicted_per_token_ms":3.7633888888888887,"predicted_per_second":265.717955152714}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-v44q1M1N9Ne35lxHbBMZOUKxg4CxaL1p","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":26.404,"prompt_per_token_ms":0.08225545171339564,"prompt_per_second":12157.248901681563,"predicted_n":27,"predicted_ms":37.383,"predicted_per_token_ms":1.3845555555555558,"predicted_per_second":722.2534307037959}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.973,"prompt_per_token_ms":25.973,"prompt_per_second":38.501520810072,"predicted_n":14,"predicted_ms":21.194,"predicted_per_token_ms":1.5138571428571428,"predicted_per_second":660.5643106539587}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RP6jjd0tVX3yzgxdi4DhMhby5IIXKmOJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.973,"prompt_per_token_ms":25.973,"prompt_per_second":38.501520810072,"predicted_n":14,"predicted_ms":21.194,"predicted_per_token_ms":1.5138571428571428,"predicted_per_second":660.5643106539587}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" game","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" song","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" that","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" owners","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" wrote","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" for","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" their","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" first","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" son,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" puzzle","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":23,"prompt_tokens":321,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-X5e3T29vuYfSpKPsOViiMgOiRwjfuOl6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":57.643,"prompt_per_token_ms":0.17957320872274143,"prompt_per_second":5568.759433062124,"predicted_n":23,"predicted_ms":47.563,"predicted_per_token_ms":2.0679565217391307,"predicted_per_second":483.56916090238207}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":" game opens with a song that the owners wrote for their first son, and","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp"}

        data: {"choices":[{"text":" pu","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.255,"prompt_per_token_ms":1.255,"prompt_per_second":796.8127490039841,"predicted_n":19,"predicted_ms":58.201,"predicted_per_token_ms":3.0632105263157894,"predicted_per_second":326.45487190941736}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GJhbcKll5JZw5U13h6LMmocrabfp5zJp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.255,"prompt_per_token_ms":1.255,"prompt_per_second":796.8127490039841,"predicted_n":19,"predicted_ms":58.201,"predicted_per_token_ms":3.0632105263157894,"predicted_per_second":326.45487190941736}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" in","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" null","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":" time","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":26,"prompt_tokens":321,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Pa2DUM7ErflBuLBYNXdf6kxPEi0xXpy3","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.918,"prompt_per_token_ms":0.05270404984423676,"prompt_per_second":18973.87398037593,"predicted_n":26,"predicted_ms":51.159,"predicted_per_token_ms":1.9676538461538462,"predicted_per_second":508.2194726245627}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" in room","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" 12,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" 11012.","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.243,"prompt_per_token_ms":2.243,"prompt_per_second":445.8314757021846,"predicted_n":23,"predicted_ms":77.06,"predicted_per_token_ms":3.3504347826086955,"predicted_per_second":298.4687256683104}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":23,"prompt_tokens":321,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Np5VST0M4RG3sEfaa82yXgQssbQGSKq9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.243,"prompt_per_token_ms":2.243,"prompt_per_second":445.8314757021846,"predicted_n":23,"predicted_ms":77.06,"predicted_per_token_ms":3.3504347826086955,"predicted_per_second":298.4687256683104}}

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
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-lcZe0fo82PBg9plu6MoFuKFR6VpHk7Zr","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":41.789,"prompt_per_token_ms":0.13018380062305296,"prompt_per_second":7681.447270812893,"predicted_n":20,"predicted_ms":74.995,"predicted_per_token_ms":3.74975,"predicted_per_second":266.68444562970865}}'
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
      string: '{"choices":[{"text":"Run these:\n```\necho 11012 or 3445 and then ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xsXIphI7oXu3bjaePYl4pNqLEFiN5s5u","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.828,"prompt_per_token_ms":1.828,"prompt_per_second":547.0459518599562,"predicted_n":12,"predicted_ms":49.088,"predicted_per_token_ms":4.0906666666666665,"predicted_per_second":244.45893089960884}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" thirtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" fourtee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" fifteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" sixteen","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" sevente","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"en","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" eightee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" ninetee","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"n","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":" twenty","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vplKhXb8DHU2AFWTOw3BTSyFTVpkOkxZ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":26.04,"prompt_per_token_ms":0.0811214953271028,"prompt_per_second":12327.188940092166,"predicted_n":27,"predicted_ms":42.035,"predicted_per_token_ms":1.5568518518518517,"predicted_per_second":642.3218746282861}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-n0lGDyZE3oPNh6gPaxwAfUj8YqZfMw0v"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-n0lGDyZE3oPNh6gPaxwAfUj8YqZfMw0v","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.147,"prompt_per_token_ms":1.147,"prompt_per_second":871.8395815170009,"predicted_n":2,"predicted_ms":0.849,"predicted_per_token_ms":0.4245,"predicted_per_second":2355.7126030624263}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624707,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-n0lGDyZE3oPNh6gPaxwAfUj8YqZfMw0v","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.147,"prompt_per_token_ms":1.147,"prompt_per_second":871.8395815170009,"predicted_n":2,"predicted_ms":0.849,"predicted_per_token_ms":0.4245,"predicted_per_second":2355.7126030624263}}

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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xKFJjpnFlLA5AO6XbptGFNr0fN5UnveN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.077,"prompt_per_token_ms":2.077,"prompt_per_second":481.4636494944632,"predicted_n":9,"predicted_ms":19.714,"predicted_per_token_ms":2.190444444444444,"predicted_per_second":456.52835548341284}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798624708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vFPmHwAoim5YXjPlRykS3QQwEeScMIFz","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.936,"prompt_per_token_ms":1.936,"prompt_per_second":516.5289256198347,"predicted_n":2,"predicted_ms":1.539,"predicted_per_token_ms":0.7695,"predicted_per_second":1299.5451591942822}}'
...
