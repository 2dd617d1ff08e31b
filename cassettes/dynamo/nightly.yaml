# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:48:52Z', release: 4}
  exchanges: 83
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
      known: [fail, '', list-order-wins]
    earliest-wins stream 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream, attempt: 0, code: counter-test, mode: stream}
    earliest-wins stream 0 streamed:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 streamed 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream 0 streamed, attempt: 0, code: counter-test, mode: whole}
    earliest-wins stream 0 list-order:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j","z"],"modes":["stream"]}'}
    earliest-wins stream 0 several-stops:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j]
      varies: {cell: earliest-wins stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j"],"modes":["stream"]}'}
    earliest-wins stream 0 inside-token:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 other-tokens:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 stop-text:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [F, C]
      varies: {cell: earliest-wins stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d43614646"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["F","C"],"modes":["stream"]}'}
    earliest-wins stream 0 stop-text 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [C, F]
      varies: {cell: earliest-wins stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      known: [fail, '', list-order-wins]
    earliest-wins-in-code whole 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: counter-test, mode: whole}
    earliest-wins-in-code whole 0 unstreamed:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 unstreamed 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole 0 unstreamed, attempt: 0, code: counter-test, mode: stream}
    earliest-wins-in-code whole 0 list-order:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q","quiz","al"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 several-stops:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 inside-token:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 other-tokens:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 stop-text:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [BD, FGCJ, F]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52476e"},{"bytes":"20746843733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072436e742822"},{"bytes":"6e6f74"},{"bytes":"2065464742442229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54684274"},{"bytes":"204373"},{"bytes":"204374"}],"stop":["BD","FGCJ","F"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 stop-text 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [F, FGCJ, BD]
      varies: {cell: earliest-wins-in-code whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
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
      known: [pass, '']
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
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
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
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
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
interactions:
- stopcheck:
    cells: [near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-21b269a0-3fa8-4b94-8bd8-7b12654720d9","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d8b05142-66f2-48a9-b45e-c2b0164c0583","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f00fd639-0025-4c5e-945d-d4f5a6183fdb","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-417188a8-f49f-4ed4-8b78-f06263b7d9f9","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1f190ef7-f536-4583-b098-1573ba3c136b","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":"two words"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":"\n**User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{"content":"t yet,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0986cc5e-0374-4f36-ac42-4a62e9f8e26d","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13d5ced4-b006-461f-9b44-552f8e2f2edf","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":"& Jerry"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[{"index":0,"delta":{"content":" C:"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d82ca803-bdf4-487b-aa12-657b797701bf","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6feb0699-f1af-4b24-8de1-49ceeddc68bc","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d8390cfb-23f6-4f0a-a0e4-61d79858e564","choices":[{"index":0,"message":{"content":"Use this or that one here: x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5df9303b-a4bf-4e04-b75f-54faae1ed14e\",\"choices\":[],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-c9e74801-8e75-4a5d-911c-c1cbad2049a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c9e74801-8e75-4a5d-911c-c1cbad2049a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c9e74801-8e75-4a5d-911c-c1cbad2049a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c9e74801-8e75-4a5d-911c-c1cbad2049a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c9e74801-8e75-4a5d-911c-c1cbad2049a9\",\"choices\":[],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-e80cb3c3-7911-4db7-9084-9127122223d5\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-fafd6789-3306-4fe4-ac09-8860f502fa25\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":"First","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06e2f079-a368-46cf-ab2f-6aa24951701e","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{"content":"Firs","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{"content":"t ("},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{"content":"the quick brown fox jumps over the lazy dog and then runs home to bed),"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{"content":" ("},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5521d5a0-05b5-4255-be05-13a22260108c","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01a28bc3-660c-458b-9a28-a441bc316493","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[{"index":0,"delta":{"content":" nu-ja"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4cac2e7-3f09-493b-939a-e2b5719f387b","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b4ad6f3f-61d5-40a2-98ee-4b87bb7e145c","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-95da6852-f007-4a0d-b68e-8fc269ce0529","choices":[{"index":0,"message":{"content":"The band opens with: nu-jazz and then rests","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-43f63d5c-a7d0-4eb8-9923-9c01b6d1394a","choices":[{"index":0,"message":{"content":"The band opens with: nu-ja","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0e230e89-eeac-4153-b3b2-c51cfeef2010","choices":[{"index":0,"message":{"content":"The band opens with: nu-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d29422-55df-49e2-9017-b7d126d7b078","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18fe7d5a-e986-44cc-aa9c-443bc82aba6a","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":"j"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":"azz"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-538f1e1d-9629-4223-975d-a27af010f25f","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0e7d4398-4554-4486-9de4-8b30c71cd3c1","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1956c2e1-721e-4f18-92d1-396e6f179e62","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" nu-CaFF"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d45f32c-cd7e-4939-a3c2-d97a3fd0c2f4","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["F", "C"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[{"index":0,"delta":{"content":" nu-Ca"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8cf5bf78-5105-4506-8870-622ccbb94084","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "F"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0de1180e-3c13-4765-9d58-3c0ada2933c6","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole 0 list-order, earliest-wins-in-code whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-90ac3ff4-56ea-4e86-b99d-220924edc788","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7a8a449a-0300-49d4-b447-a69a325c0336","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3655ff79-2ec0-489b-85b0-d6c059f6c1a9","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"Run","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":" this:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"```"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"print(\""},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"not"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":" equal\")"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"```"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":"That"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a825545b-7e5b-4d65-8e62-88aa1d9de523","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"Run","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":" this:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"```"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"print(\""},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":"not"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[{"index":0,"delta":{"content":" equ"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53e7f772-eb60-416a-b590-4c4c172a561f","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"Run","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":" this:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"```"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"print(\""},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":"not"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[{"index":0,"delta":{"content":" e"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5db862e-6b40-4307-84bf-01beed046b93","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-65fac3ea-57dd-4d84-b903-c9fe41f0d2c9","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-de73883b-935b-4eaf-85b5-0c4277807760","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token, earliest-wins-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-88ae47dc-ed25-4218-85d0-ad5f1cd968d2","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-db5934d3-a1d7-4896-ad3e-e268362544fb","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-20e94e7b-0067-4bf6-9b96-2f295ff55dde","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b8d94688-03ec-49f8-9c39-4b48a6eda9c0","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BD", "FGCJ", "F"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-935cb5c7-8458-473f-84e1-149d29a2a137","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFG","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["F", "FGCJ", "BD"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b89c3d34-7575-4235-b1ed-a4d67a415d3f","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613338,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fb8258f9-cc75-4d38-8c08-6701786b9e6d","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":" said:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[{"index":0,"delta":{"content":"ha-"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18a8f96c-d263-49e3-af9e-10dee5466209","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-09fdd6ec-3aa2-41dd-a7dd-6026ed1d30a8","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-33c0d17f-b966-4e68-acc6-e5744f99332a","choices":[{"index":0,"message":{"content":"She gave me a thick b","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a43837d9-8e86-471f-bd4b-edadf1a9bd6d","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c8f8f33-53ac-4183-b90d-2a529a5fc7e8","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5dcfdf4a-d582-4f4f-9c80-aff079033e80","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b10a9f3d-6cf9-4f42-af49-4b3cea728bd2","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ceec0e6b-e00b-43dd-9eb5-f2c689de572d","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":"ran to"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f581f32-96b5-4570-bb7b-a55b15d8184f","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4954f1e2-c7cf-46f3-8ec9-faa6e6f32f49","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f076d19-edf2-4810-a558-9ab5f0704be7","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a9834513-bb57-4d60-983d-e7355cf25d11\",\"choices\":[],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" open\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"space :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ha\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" end\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-cf13e3c3-bbc8-4ca1-abea-a102b833611e\",\"choices\":[],\"created\":1798613336,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-12fa49ca-ab41-4c6a-beb2-0471fbcb066f","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-38ac28a3-d24c-4b32-a8a4-d514dae532ba","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7b8c1343-bf0d-4acc-9606-cd4b93c84ffb","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-aabf8a0d-d023-4c22-981a-b32be9ab0a98","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-160ac863-18fe-4638-87a5-16cb4333b973","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a82a5678-8e46-496d-bea0-80f7062efb05","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e24fe14f-a536-4754-995a-4198bc253e71","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0d75ea97-7447-4929-b9e2-6d89cbf91f93","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-58295482-1f9d-4c46-80d8-09dda2e03130","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream, empty-stream stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-08330e2e-e23c-4204-a3b7-6f8e93fb1b07","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c266b7e-2c9c-403e-b629-e4cb6f6a671b","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74f821cd-0fc7-40a6-a608-a1a03f980009","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-25b7c690-3bd8-4592-b404-457455dc1d3d","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7903f5e4-dff8-4de3-a29a-0b4b0b96737d","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-06770293-810b-438a-85cc-4bbc9f06bdd0","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bee53aa0-0c09-446e-a75e-1e2877e77a81","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a9fd380e-0f65-4cd0-9114-e78ed4350747","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb0dac95-93d5-488d-b070-6df7daae433f","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d32e6a83-b0f7-44f4-967b-0e5f26a2ff41","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":24,"total_tokens":362,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"We","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" open"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" file"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" 3445"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" \"\"a"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" b\"\""},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" type:\"\""},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"\"a,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" C:\\new%"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":"20é"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" &amp;"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" <{{x}}>"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" day\"\"\""},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9bc5722d-db8a-4259-aa8e-d2cf375f0c4d","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"We open the file 3445"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"\"\"a b"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"\"\" and"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":" type:"},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{"content":"\""},"finish_reason":null,"logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-26efa338-f319-4a8d-96e1-74b118c22c4a","choices":[],"created":1798613336,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":24,"total_tokens":362,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5a595923-4cbc-493e-a45c-c4d4930f2f2f","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b14855d7-d639-413c-a401-7eedc9f0f627","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d135fd06-e6cf-4385-8692-146c019966a9","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-55d078e3-1ff9-4fc9-889e-69d95843a905","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55d078e3-1ff9-4fc9-889e-69d95843a905","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55d078e3-1ff9-4fc9-889e-69d95843a905","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
