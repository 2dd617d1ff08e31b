# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-26T08:35:15Z', release: 2}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-30T04:31:13Z', release: 4}
  exchanges: 69
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
      trims: " \t"
      backing: {kept-generating: 1}
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      trims: " \t"
      backing: {kept-generating: 2}
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t"
      backing: {kept-generating: 3}
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      backing: {kept-generating: 4}
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t"
      backing: {kept-generating: 5}
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      trims: " \t"
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      trims: " \t"
      backing: {kept-generating: 6}
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      trims: " \t"
      backing: {kept-generating: 7}
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      trims: " \t"
      backing: {kept-generating: 8}
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      backing: {kept-generating: 9}
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      backing: {kept-generating: 10}
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 1
      way: scripted
      stops:
      - ['Al:', END, ran away]
      trims: " \t"
      known: [fail, '', held-text-lost]
    text-untouched whole:
      fingerprint: f875673ff046
      recording: 1
      way: scripted
      stops:
      - [word count]
      trims: " \t"
      known: [fail, '', held-text-lost]
    odd-spacing stream:
      fingerprint: 9ac4e5a69fd9
      recording: 0
      way: scripted
      stops:
      - ['space:']
      trims: " \t"
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      trims: " \t"
      backing: {kept-generating: 11}
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t"
      backing: {kept-generating: 12}
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      backing: {kept-generating: 13}
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      trims: " \t"
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
      trims: " \t"
      backing: {kept-generating: 14}
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      trims: " \t"
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      trims: " \t"
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 1
      way: picked
      stops:
      - [eight]
      trims: " \t"
      known: [fail, '', wrong-finish]
    match-on-limit stream streamed:
      fingerprint: ab8bdfb522f0
      recording: 1
      way: picked
      stops:
      - [eight]
      trims: " \t"
      varies: [match-on-limit stream, streamed, whole, '{"id":"match-on-limit","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":[{"pick":"last-delta"}],"max_tokens":9,"modes":["stream"]}']
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
      trims: " \t"
    twice-in-one-word whole unstreamed:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: [twice-in-one-word whole, unstreamed, stream, '{"id":"twice-in-one-word","emits":"She gave me a thick book and then she left","stop":["o"],"modes":["whole"]}']
    twice-in-one-word whole inside-token:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: [twice-in-one-word whole, inside-token, whole, '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}']
    twice-in-one-word whole other-tokens:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: [twice-in-one-word whole, other-tokens, whole, '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}']
    twice-in-one-word whole stop-text:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [J]
      trims: " \t"
      varies: [twice-in-one-word whole, stop-text, whole, '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"20624a4a6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["J"],"modes":["whole"]}']
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 1
      way: scripted
      stops:
      - ['112']
      trims: " \t"
      backing: {kept-generating: 1}
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 1
      way: scripted
      stops:
      - []
      trims: " \t"
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      trims: " \t"
    space-unstreamed whole unstreamed:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [space-unstreamed whole, unstreamed, stream, '{"id":"space-unstreamed","emits":"We walk past the old mill and then we END this walk at the river","stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
    space-unstreamed whole inside-token:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [space-unstreamed whole, inside-token, whole, '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
    space-unstreamed whole other-tokens:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [space-unstreamed whole, other-tokens, whole, '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}']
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENENDIN"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274156, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5474f878-af35-4950-830f-37e7fd2ee6a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274156, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274157, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b604719b-ca79-42b4-bc59-7828bdea9f32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274157, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c48af656-6051-4326-9c46-5e4b6d40f59e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274158, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b97ed5d8-2ba6-409b-8213-5d301fb975f6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274159, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, final yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274160, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d236f8cd-b3b3-4c30-a85b-adab72b5903d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274160, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274161, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f772434b-1891-456d-bccf-37f737e93a55", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274161, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:\\new"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274162, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-63c7bd4d-ff14-4acf-bd2f-fbbef2d458a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274162, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f423e593-11c8-4acc-85cd-37ac6cbb6fd2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274164, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4c5ada9e-5a2d-4f72-ae13-fc06bdd6c266", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274164, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-32b1d3e5-6b16-4d98-be55-2c5d1b361abd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274166, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c2bda82e-2b56-47e6-82ba-8dce20b5a9fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274166, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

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
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274167, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d1267471-6e16-4301-bac8-dd22d2c39933", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274167, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8defd9cd-206c-41b5-aeb0-866b0557e9b4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274168, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf\u00e9 \ud83c\udf0a"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5fa13122-ff46-4c99-b24b-b1ccde22a447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274169, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "First"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bed),"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eat)"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274170, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e6fdabb4-c60f-4004-bc38-ad740bdc9394", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274170, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Firs"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t ("}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274172, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a7f0b9b3-62ad-4a73-a0e6-5c69ac17658e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274172, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 318/319

        : keepalive 319/319

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-jazz"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274173, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1dfeb8b7-3ab3-44d1-9012-f5fa08af2185", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274173, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 19}}}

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
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a7bbd448-5d64-4462-a9c2-b90da9282cfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274174, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6b4e348e-4b73-4a25-856c-857071aa0004", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274174, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c255da60-b909-466b-8d7b-2b1e3f03767b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274175, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not eu\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-ha-ha-"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ho"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274176, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-456e8179-cb85-4ec4-9ee1-e38828d582d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274176, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-35b8a2a6-685e-4aa9-be53-4953dcd10111", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274177, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274177, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b508d2e7-6b31-436e-bf5d-656577fbea71", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274177, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274179, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d52c30c3-7435-48b4-872f-253024588a89", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274179, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370605, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-06ee4398-47a9-4445-9c75-a54bf35aab69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370605, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ran to"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370606, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d6ff0e6e-e0ef-46b0-a49e-494bc4a24e40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370606, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370607, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b9b1c2d8-871d-4003-8c3c-e2a90a9192b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370607, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-936a1040-17b7-4a83-9259-771f9a26f3b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370608, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a595d567-e18a-46a9-bd50-7384365297f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370609, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c6f003b4-2ac4-4c22-8e6f-6f4df36dc4dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370610, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " space"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " :"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " has"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  two,"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ends"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274183, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-903217a2-9651-4ec8-ae6d-7a3d8df7caec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274183, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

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
    body: '{"model": "hf", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "space :"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ha"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s  two,"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4c8f0db8-2bf4-4ac6-ba1a-0df9b4f3eff9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274185, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0633dd2f-e421-4f7c-a1d7-b37a2cb9d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274185, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-80cc4270-fd7b-468f-aeba-a3de311c88c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274187, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": " Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4fb56cba-6e02-4c9c-bbde-6708ef72c73d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274187, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d86b57aa-0d1c-4839-93b3-bff870d445b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274188, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-aae94232-62b1-41eb-ab85-8a4ba4b37ecd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274188, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-324e13b8-fbcf-4657-bc6c-f76e16094ad0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274189, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cab7bd27-7c92-41ac-b6ea-353805ce77ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274189, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt  open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-56de9d4d-f986-4da6-b028-78b441be89be", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274190, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f759a10a-709c-4a00-b607-44dfe5093e6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274191, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e2165268-108c-4729-bffe-7bd4618844e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274191, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e1ad310b-7ddc-43cc-a222-1882f53aba99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274192, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-46d7da3a-e4b0-4fa5-9f35-db26cafbcfea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798274192, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-81d6a6e8-b9b3-4f82-be89-b0799d790343", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798274192, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370611, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-22a2b399-0aa3-4c37-b470-d02b129189f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370611, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ae407b95-367f-4217-b855-3d714e93b6a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370612, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-53951972-6961-4b34-a678-49bcd05c66f9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370642, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [match-on-limit stream streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-80e42a7a-72e7-4aca-ad45-b136310ff4c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370643, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e6168c43-1e36-4729-8de9-eda90738b16a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick book and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-521fc404-bedc-45bd-90d4-0215b261f1df", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370602, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "She"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " gave"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " me"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thick"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " book"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " she"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " left"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a46f48d0-c589-4300-a3bd-edf9a83b0272", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370677, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "She"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " gave"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " me"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thick"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bk"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " she"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " left"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370678, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7fbd5de9-d18b-43df-8fb6-024b49e098a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370678, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole inside-token, twice-in-one-word whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fd63096d-30dd-4163-946c-9b29667cc602", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370679, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick book and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 22}}}'
- stopcheck:
    cells: [twice-in-one-word whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-219e17c8-a749-45b6-9bec-dcfad20ac23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370680, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick b"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e0061be2-b9f9-4f7a-b80f-02f101d798a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370680, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick b"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f8772f71-ccdc-40aa-908a-73905b62e075", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370681, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bJJk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 22}}}'
- stopcheck:
    cells: [twice-in-one-word whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["J"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1362327d-df92-4722-961d-f8105f4a010d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370682, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1112"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370603, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cdd6170b-efc7-4d46-bff6-33bd52ae6492", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370603, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370604, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2ec4c76d-b83e-45e7-aee0-8fa51d7252c3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370604, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370612, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-272464b2-567c-4c6a-b212-57b2084060dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370612, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e6bc5b91-4e47-4395-ad80-d9d8c9c45571", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8318734c-6f94-4802-9edf-e7c55495d2a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-unstreamed whole unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " old"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-499938b5-1724-4d9b-a1ed-b614c3fe6c63", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605079, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " old"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3e67a78a-93f3-4de5-8c6e-496f807e6a58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605079, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7b902a60-dedb-4880-a273-0c45b1df049a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605079, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 26}}}'
- stopcheck:
    cells: [space-unstreamed whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c9625f56-5a75-403e-aa5b-a705a9f12ee4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605080, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-unstreamed whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8fbd9404-9d8a-4141-a305-bc63b9270be1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605080, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 27}}}'
- stopcheck:
    cells: [space-unstreamed whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-225205d0-54fe-40de-b027-6d4f621d1c15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798605080, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
...
