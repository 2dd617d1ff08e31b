# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 50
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
      known: [fail, '', list-order-wins]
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
      known: [pass, '']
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
        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENENDIN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "G"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " here,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e0b835c6-02d8-4d18-a60f-5c5f748e4dee", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a814e5c6-8365-42c3-901c-a9984608df00", "model": "scripted", "created": 1798370802, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-9749953c-3c1b-4ba3-90b6-b1c930ad18d2","object":"chat.completion","created":1798370802,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-f0cf86b0-b185-40d7-8470-e0e52bcd7753","object":"chat.completion","created":1798370803,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2abfbd11-7118-46ac-aaca-5a5258fe7fb2", "model": "scripted", "created": 1798370803, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-776b47fb-9792-4926-8053-bff62ce05b03", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cad49e71-a7a4-4745-a50c-0368b24a7456", "model": "scripted", "created": 1798370805, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31a8411f-cb4a-46f5-b395-34bf07df2374", "model": "scripted", "created": 1798370807, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-3b5a59dd-8b18-456b-8fa5-2c4b8cdb4b77","object":"chat.completion","created":1798370807,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-dcbcfdcf-31bb-4166-8402-f860f463c0e0","object":"chat.completion","created":1798370809,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: |+
        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca05c87-59f3-4922-ad81-bcd66c898886", "model": "scripted", "created": 1798370809, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: |+
        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b51fba94-db82-4c7d-9ab6-7ab4e7439940", "model": "scripted", "created": 1798370811, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: "{\"id\":\"chatcmpl-705281d3-bdb0-4d74-822b-34ca3f417b07\",\"object\":\"chat.completion\",\"created\":1798370811,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      string: "{\"id\":\"chatcmpl-e0a3f792-06e5-40a8-945e-827ca4fbb024\",\"object\":\"chat.completion\",\"created\":1798370812,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eat)"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2751e93-8a80-4acc-94d3-2b610bac173e", "model": "scripted", "created": 1798370813, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1b1aee63-ab74-4e40-ae3c-2e3fb4069896", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-jazz"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " rests"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12a0d13b-76ed-4dad-9116-c7cd6d58fc9d", "model": "scripted", "created": 1798370815, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7baa7b23-2954-4b04-8252-16aedeaacf48", "model": "scripted", "created": 1798370817, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-28feb37f-14bb-45d8-9811-cf6dfccf0378","object":"chat.completion","created":1798370817,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-76bb00f0-bf0c-44d2-9895-6d18a8656292","object":"chat.completion","created":1798370818,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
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
      string: '{"id":"chatcmpl-bd08201c-e2cf-42d7-8834-f9a6c5ef0f52","object":"chat.completion","created":1798370818,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-ha-ha-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ho"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " went"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af0247b3-24f7-4832-bf87-f07c3e32fb4a", "model": "scripted", "created": 1798370818, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d314b3c-96dd-4d30-97bc-e6d5c11169d3", "model": "scripted", "created": 1798370820, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-818d712c-c597-4a4b-9dc3-6aa0d83299c1", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-26789b32-80b6-4410-8de2-0f1ca99f6f33", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-459f260e-2f49-4226-9475-c9e23a31965a", "model": "scripted", "created": 1798370825, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-96cb4afb-4ad6-4f31-ad4e-6a4e8d8be474", "model": "scripted", "created": 1798370827, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-b68f6a2b-27ac-43a5-9ae6-1ec417940650","object":"chat.completion","created":1798370827,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-ac087626-8e66-4c95-980f-f5fc33bc204c","object":"chat.completion","created":1798370828,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: |+
        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6af291c3-0baa-4e89-9fca-94b6440e5cbb", "model": "scripted", "created": 1798370829, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: |+
        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ce6a68-4d67-4e39-9dc7-30414d975a8c", "model": "scripted", "created": 1798370830, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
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
      string: '{"id":"chatcmpl-d9831589-b431-46a2-a3d0-f2df981a0c07","object":"chat.completion","created":1798370831,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-e6522435-fc1d-4afd-a38a-5ada361720a8","object":"chat.completion","created":1798370832,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-46790db8-6bd0-4953-87bc-4ff25435ccf1","object":"chat.completion","created":1798370833,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-d6e453f5-bf57-493b-a0a0-c9cc7829d6b1","object":"chat.completion","created":1798370834,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-535387b2-ccd5-483e-869e-c514ed67719b","object":"chat.completion","created":1798370834,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-0b464e7b-482a-4d4a-a135-d6415c6e7053","object":"chat.completion","created":1798370835,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-84f33daa-66b5-43fe-9713-dd06f5acdbfc","object":"chat.completion","created":1798370835,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-9478fba2-0ff6-4798-ab0d-fa5a958d39c8","object":"chat.completion","created":1798370835,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-78f85eb7-89db-4cce-8d74-66ae5a16c7c3","object":"chat.completion","created":1798370837,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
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
        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d73b7f01-0de8-489c-80fa-45ff81023d64", "model": "scripted", "created": 1798370837, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c298d0a-0ecd-486d-85ca-f1cc2a7e1c13", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-3c101a25-e0b1-4b38-9e6d-1344106ce155","object":"chat.completion","created":1798370838,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-46186891-6b94-496a-a4e4-903b80f5d03a", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e4f74bc-4771-4324-bb5a-bf5c63717363", "model": "scripted", "created": 1798370839, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-90545e3f-3cea-4345-9f50-be02af77d888","object":"chat.completion","created":1798370820,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-13f7fddc-24cb-429a-aa15-198039e64d80","object":"chat.completion","created":1798370821,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1112"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hall"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-be6ee56d-055e-4171-bbd8-ecf5827c73c3", "model": "scripted", "created": 1798370821, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c1239816-c8e1-4112-9425-f567cf247517", "model": "scripted", "created": 1798370823, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ca56156-b2cb-45dc-a1aa-a948e627ecb7", "model": "scripted", "created": 1798370838, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

...
