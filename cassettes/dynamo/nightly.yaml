# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T04:31:22Z', release: 4}
  exchanges: 53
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
      backing: {list-order-wins: 1}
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
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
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
        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16ea83be-236b-412d-86d1-844009016235","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ed96ac79-0518-4710-9f97-270fc8a6ad2a","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-e1098cb6-fe5a-4a7f-89f5-a7753f181470","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5a5114fe-2c0e-47f8-b3dd-c5b68f713759","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a274fad5-cbec-46b5-b681-0fb253335e83","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":"two words"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":"\n**User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{"content":"t yet,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27b4ae81-bdca-4aa5-a1af-41a4b81b0f98","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-149f979f-1035-4d80-b328-55f837db3803","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":"& Jerry"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[{"index":0,"delta":{"content":" C:"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d2002018-1d0d-4286-bb09-cd23de91f001","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-3d8c603b-59d5-4365-91b7-9462fcf084a3","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-90d6a188-e65f-4c95-a1b7-0570ddb5f4be","choices":[{"index":0,"message":{"content":"Use this or that one here: x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-e2764b5c-da5d-4569-a742-05ace912ee78\",\"choices\":[],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-981d2447-d522-45cd-bf5c-83ae38861d4e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-981d2447-d522-45cd-bf5c-83ae38861d4e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-981d2447-d522-45cd-bf5c-83ae38861d4e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-981d2447-d522-45cd-bf5c-83ae38861d4e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-981d2447-d522-45cd-bf5c-83ae38861d4e\",\"choices\":[],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-6df58340-111d-4bac-b5fb-fb79f67830e2\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
      string: "{\"id\":\"chatcmpl-8d57b745-2880-4167-9419-aff11f4ad3eb\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":"First","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cbc40ca8-2320-42a2-a5e0-5a5b33b0101d","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{"content":"Firs","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{"content":"t ("},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{"content":"the quick brown fox jumps over the lazy dog and then runs home to bed),"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{"content":" ("},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4eb40c68-30a9-42d0-bcd4-f78ab5a73461","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f927f30-51c8-4eb5-8dcb-165a0e1bafad","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[{"index":0,"delta":{"content":" nu-ja"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a9dc10a-ba3d-442c-a1a3-cbef12753355","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: counter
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
        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce496214-0f40-4d9e-a8e0-fbaba4c3f079","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-f685bf21-0a29-4714-a282-5394c4755608","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-121ceb33-3e35-408c-9a39-0d6a366a70df","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-8cf0fd63-3a21-42f4-bf76-d02b031dfdb2","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b54fc00d-6b8c-4fd7-97b7-b46bc35b2611","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":" said:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[{"index":0,"delta":{"content":"ha-"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-86dc45e2-d82a-4c5f-bbb5-c0b2ee9a9420","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-aca12de4-40bb-46ff-95ff-c561f268160f","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-dd46afec-d364-4e2e-b7b8-51f83faea954","choices":[{"index":0,"message":{"content":"She gave me a thick b","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4d296b7-742f-498d-9df3-62f35d5df71b","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-519d9246-07fc-471d-baa9-5e10c3a84d72","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9582bcca-3268-4292-9d1e-8e95efc70164","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df6fc786-2ac6-4d89-bd82-03847ce8de06","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79f1ed44-7f3b-4a3d-b2e8-e668dced5ab9","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":"ran to"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8a8b9783-1b44-48a4-b869-cdb1c022b152","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-08055108-18b4-4f94-968e-15ff0b3cf0c2","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-21a7bb73-e166-4331-8e4f-3ae9b7cdb717","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a13ac51c-812e-43b2-bb5d-0dc56e34ccda\",\"choices\":[],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" open\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"space :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ha\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" end\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-997dc457-a52c-49f0-9841-8b1c97570cb4\",\"choices\":[],\"created\":1798372356,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-1d74425a-9c38-4ef6-bc46-ee9b22e56938","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-a884be24-5998-4ad9-be7c-603dd3ddc604","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-63cb4307-400f-4c8e-acd0-90ab3b08ee6d","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-8dfe1729-1c8a-46f7-b035-3b6fd7ecf9c4","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-1f06f586-8dbc-4fd3-a653-ed377a7dc222","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-c79c023e-94d9-4c0c-9e19-46697ee2ada7","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f5f7e64a-9b4c-4bd6-9331-c20c6548a11c","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-069ea40e-b6ea-4080-9742-98882f178c2e","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5940ae7c-814d-4546-99c8-0b6b53f784e6","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e65c55e8-f41e-4383-af75-4a5859c2a69f","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe49462e-44ef-4afe-9628-0931f36e6f46","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0098c0bf-c3ae-4b7f-8669-9d5b0cc82369","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-af180ad8-c04e-42d0-b9df-42aacbb94e6b","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57039fb7-c5b8-458b-90d8-83a7386adf1e","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e8433-4a26-4b34-982a-4e6dd907a88e","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-e48acba9-b0be-45d1-a4d1-0cde53cdbbb1","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798605085,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-1491735c-8bfd-4be5-8d85-7c3cab498206","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798605085,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
...
