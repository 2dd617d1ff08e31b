# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.16, scripted: true, recorded_at: '2026-12-26T08:32:26Z', edition: 2}
  exchanges: 44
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
        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENENDIN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "G"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " here,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-227911c9-a093-4364-940d-92ded5d6799c", "model": "scripted", "created": 1798273981, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a068abd2-5a7e-4168-8f84-1cf4156ffbf1", "model": "scripted", "created": 1798273983, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-6d91f2ad-dcb2-435f-a256-5a198c69a22b","object":"chat.completion","created":1798273984,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-26b01c10-68a9-436b-8086-ec46c8c60270","object":"chat.completion","created":1798273985,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b429ac0-80ff-400a-a7ff-1f6eea346926", "model": "scripted", "created": 1798273986, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-923b1acc-798c-4469-99ac-41f4a8571bdc", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8694af9-5f42-4d1d-b4b8-153d3624251e", "model": "scripted", "created": 1798273987, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-457700ef-896d-4f90-be25-115b942f1649", "model": "scripted", "created": 1798273989, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-53f29c84-99d1-4fb1-82e7-d5792a8a1a2c","object":"chat.completion","created":1798273989,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-eff7f558-a857-44dd-90fd-ca4324b9e355","object":"chat.completion","created":1798273991,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88b9fd50-d4f8-4848-980f-d4904a0c16ac", "model": "scripted", "created": 1798273991, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c8d8489-6c41-4bc9-89ce-2a00ac912dff", "model": "scripted", "created": 1798273992, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: "{\"id\":\"chatcmpl-950588eb-3569-476f-8cbb-4911b3062abe\",\"object\":\"chat.completion\",\"created\":1798273992,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      string: "{\"id\":\"chatcmpl-ad0203af-7bff-4003-93a4-07e34b57b573\",\"object\":\"chat.completion\",\"created\":1798273994,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eat)"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eeb426c1-8b2a-4dab-a0c2-153da3da32ad", "model": "scripted", "created": 1798273994, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abe4a2ae-e6b8-43a1-8f55-ec4e8486745b", "model": "scripted", "created": 1798273996, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-jazz"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " rests"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47a43180-9856-4a84-97d6-efbc7bddc612", "model": "scripted", "created": 1798273997, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09373262-16cd-4ab6-899c-1bad1d511af9", "model": "scripted", "created": 1798273998, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-245417ed-ec7a-47c4-a67c-e60ed0e91189","object":"chat.completion","created":1798273998,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-af818941-d5b7-4fa8-aa19-7e52b45dcfa3","object":"chat.completion","created":1798273999,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-ha-ha-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ho"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " went"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a92dcb1-9782-4cff-86e2-782d608f5260", "model": "scripted", "created": 1798273999, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e38189b-b840-4f16-8c2d-5e9259065dd4", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8d52de9-90ce-47de-ad5d-9323a56c52c0", "model": "scripted", "created": 1798274001, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35cb0f90-1371-4233-abbe-fe0c65d0c326", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c0a5e5cf-0225-4ef9-841b-7ca4afc7edd1", "model": "scripted", "created": 1798274002, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83b23302-bf59-4aa1-95c9-e39d5145d77d", "model": "scripted", "created": 1798274004, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-da82113f-030d-432c-8e83-0dce4b048aea","object":"chat.completion","created":1798274004,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-4bcc1ed9-7ad1-4acd-9677-7169d4368fa8","object":"chat.completion","created":1798274006,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e68e39fa-f2c7-4f07-90f7-1f74c4459e3a", "model": "scripted", "created": 1798274006, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d87a11eb-8c38-4152-bc8f-b7761950abca", "model": "scripted", "created": 1798274008, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-8b0aa90a-9b56-4c25-b68a-31a9bc2bdcb6","object":"chat.completion","created":1798274009,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-b6288c08-1f40-47b0-90f0-3ac308fc2e65","object":"chat.completion","created":1798274010,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-64589200-4a76-4471-aeae-d5c59d0b78c5","object":"chat.completion","created":1798274010,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-afa5832e-48a3-44db-8cc9-c9d11f71b4ad","object":"chat.completion","created":1798274010,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-d2206e86-fde2-441e-bbbe-f0888c5ec511","object":"chat.completion","created":1798274011,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-423dfedb-3705-4a1a-9b9a-0ca88d4b8324","object":"chat.completion","created":1798274011,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-3176059f-ea32-440f-bf2d-05bdf16f11e7","object":"chat.completion","created":1798274011,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-a7f12961-2200-4e65-bce8-703fa08231d1","object":"chat.completion","created":1798274011,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-024d649e-533d-4082-aba9-201b2426678c","object":"chat.completion","created":1798274013,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream]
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
        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2be7431c-12be-4afc-8a2d-6e40ef65acd7", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2852e72-b051-49d7-8bce-d43a94fcf2f8", "model": "scripted", "created": 1798274013, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-1882fea8-626a-42a6-8048-82f4f11b3df5","object":"chat.completion","created":1798274014,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f01b182b-8851-4229-9174-7c225e0f2426", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-78cd3750-1dc8-4ad7-a33b-c39b7325a58c", "model": "scripted", "created": 1798274014, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
