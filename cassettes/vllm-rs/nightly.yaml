# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-31T05:05:33Z', release: 4}
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:48:37Z', release: 4}
  exchanges: 70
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
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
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
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-815fb6b3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":354,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"e e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"f it,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"n 1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"x5 a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"t the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" caf"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"e and EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ENDING"}]}

        data: {"id":"chatcmpl-2cce003f","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-e0296c50","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-b6f72399","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Answer:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"theEND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-f55ff9c3","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":357,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"heEND a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" STOPS"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":", a U"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"ser:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" with "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"wo word"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"s\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"**Us"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"er:**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"not yet,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\nUser:"}]}

        data: {"id":"chatcmpl-c31851e6","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-05267551","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":373,"completion_tokens":35,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-887f6f7b","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":370,"completion_tokens":32,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"We"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" open"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" file"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" 3445"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" \"\"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" b\"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" type:\"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"a,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" C:\\new%"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"20é&amp"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":";<{{x}}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" day"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" night"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" comes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" it\"\"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1d0de7ae","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":373,"completion_tokens":35,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"We "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"open the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" file 3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"45 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"at t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"he c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"afé"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":", \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"a b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"\" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n\nHuma"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n: typ"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"e:\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}]}

        data: {"id":"chatcmpl-b036e242","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":370,"completion_tokens":32,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Tom"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-28e02b98","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":352,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"om & J"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"erry r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"each"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"D\nof"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"path C:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\\n"}]}

        data: {"id":"chatcmpl-d5f79582","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-89229b0f","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-9b145d5b","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"<b id=\"{{x}}\">&","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-cb1aad94\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":346,\"completion_tokens\":8,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Gr\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"üße, \"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"café\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A これで終\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"stop_reason\":\"終了\"}]}\n\ndata: {\"id\":\"chatcmpl-d14d82a5\",\"object\":\"chat.completion.chunk\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":342,\"completion_tokens\":4,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-5638f52c\",\"object\":\"chat.completion\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":null,\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":351,\"completion_tokens\":13,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      string: "{\"id\":\"chatcmpl-79b35e78\",\"object\":\"chat.completion\",\"created\":1798693535,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":\"é \U0001F30A\",\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":350,\"completion_tokens\":12,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"First"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-55be83dc","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":373,"completion_tokens":35,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"F"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"irs"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"t (the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" quick "},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"brown"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" fox j"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"umps o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"ver "},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"the la"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"zy do"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"g an"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"d the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"n ru"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"ns h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"ome t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"o bed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"), se"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"con"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"d ("},"finish_reason":null}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"the quick brown fox jumps over the lazy dog and then runs home to eat"}]}

        data: {"id":"chatcmpl-fd3ca269","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":370,"completion_tokens":32,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-9ddfefd0","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"j"}]}

        data: {"id":"chatcmpl-1cadbfbe","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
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
      string: '{"id":"chatcmpl-cfa5e7fe","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-83cdcef2","object":"chat.completion","created":1798693535,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"q","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"They"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-03340ea5","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"They "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"all "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"laughed "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"and sai"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"d:ha-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ha-ha-ho"}]}

        data: {"id":"chatcmpl-dd723b54","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-7233a21b","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-0f54452d","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick b","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"o","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-656591a6","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ot ro"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"om "},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"12 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"or 11"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"02 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"or 110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"12 b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ut ro"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"om 1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"112"}]}

        data: {"id":"chatcmpl-f2864265","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-85b82d1b","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":360,"completion_tokens":22,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"he l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"og sa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ys dat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"a: [DON"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"E] a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd go"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"es o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n\nHuma"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n: h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"i, Use"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"r: h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"i, #"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"## Obser"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"vatio"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n: th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"en "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"we "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-7d41bc59","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-74b2273b","object":"chat.completion","created":1798613320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":354,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-6f9c2a76","object":"chat.completion","created":1798613320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-528bfc11","object":"chat.completion","created":1798613320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":356,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-82612b26","object":"chat.completion","created":1798613321,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"z","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Al!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d277e93a","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":352,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"A"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"l! A"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"lan a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd A"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"lly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" at the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENTR"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Y, t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"hen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" the EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-75fae81c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":352,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-da294e4f","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-ea1153a6","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-de5f5dd0\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":359,\"completion_tokens\":21,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It \"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"opens\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" w\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"ith a \"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"sp\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"ace\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" : i\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"t\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has \"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tw\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"o\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\",\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\\tta\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b and\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" w\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"ith a ne\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"w\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"line\\n\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-cd822ef7\",\"object\":\"chat.completion.chunk\",\"created\":1798693536,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":359,\"completion_tokens\":21,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-48e4a91e","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":356,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-4798a0d8","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Do","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-a6c0f1de","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-ef402193","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"null","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-4e6e502e","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-1770cdb4","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 5. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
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
      string: '{"id":"chatcmpl-4473e6be","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-89c2305b","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream]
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Count:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-18c335cd","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Count:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-f8751c3c","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Count:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-d7ca58d1","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-564d327b","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"C"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"ount: "},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"one t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"wo th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"ree "},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"four f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"content":"ive six seven eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-56c3950d","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Count:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7f06c412","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":365,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-efda90fd","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-efda90fd","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Count: one two three four five six seven eight nine ten eleven twelve thi"}]}

        data: {"id":"chatcmpl-efda90fd","object":"chat.completion.chunk","created":1798693537,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":352,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Co"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"unt:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"hree "},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"four "},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"even "},"finish_reason":null}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"eight"}]}

        data: {"id":"chatcmpl-68afbf17","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
      string: '{"id":"chatcmpl-1e9ca700","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":356,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" game"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" song"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" owners"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" wrote"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" first"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" son,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" big"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" puzzle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-4d91562d","object":"chat.completion.chunk","created":1798693535,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":362,"completion_tokens":24,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"he g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ame op"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ens"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ith "},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"a song that the owners wrote for their first son, and there is a big pu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"z"}]}

        data: {"id":"chatcmpl-556cac42","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" null"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c731b224","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":364,"completion_tokens":26,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"The "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"log s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ays da"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"ta: [DO"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"NE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" in r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"oom "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"12, 1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"102"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" or 110"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":".\n\nHum"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"an: "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"hi, Us"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"er: "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"hi, "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"### Obse"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"rvati"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"on:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" is "},"finish_reason":null}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"null"}]}

        data: {"id":"chatcmpl-83ec8a18","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":361,"completion_tokens":23,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-af7302f7","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9bca7077","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"v","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"Count:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-2aff7e32","object":"chat.completion.chunk","created":1798693536,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":365,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 5. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [tokens-unstreamed whole]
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
      string: '{"id":"chatcmpl-ac906e28","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-173f72dc","object":"chat.completion","created":1798693536,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Count: o","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
...
