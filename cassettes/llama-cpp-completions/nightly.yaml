# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:45:09Z', release: 4}
  exchanges: 69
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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" ENENDIN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":"G","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" here,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":" again","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-CwpGwAqs29atWmQLwCRCV23btYk2nGXh","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":48.427,"prompt_per_token_ms":0.15086292834890966,"prompt_per_second":6628.533669234104,"predicted_n":16,"predicted_ms":66.688,"predicted_per_token_ms":4.168,"predicted_per_second":239.92322456813818}}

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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.205,"prompt_per_token_ms":8.205,"prompt_per_second":121.8769043266301,"predicted_n":12,"predicted_ms":126.314,"predicted_per_token_ms":10.526166666666667,"predicted_per_second":95.00134585239958}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zoiUlLOzOE5P2U0FhqLcLklwGOr7yVZi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.205,"prompt_per_token_ms":8.205,"prompt_per_second":121.8769043266301,"predicted_n":12,"predicted_ms":126.314,"predicted_per_token_ms":10.526166666666667,"predicted_per_second":95.00134585239958}}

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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-hNHzCrGIu9YWuNnikW793hRj6Um8bn72","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":37.374,"prompt_per_token_ms":0.11642990654205608,"prompt_per_second":8588.858564777653,"predicted_n":15,"predicted_ms":104.054,"predicted_per_token_ms":6.936933333333333,"predicted_per_second":144.15591904203586}}'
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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, final","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vzKRt1Uk1k7d7HjaZxKhFj6FDekpn7sY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.407,"prompt_per_token_ms":2.407,"prompt_per_second":415.45492314083924,"predicted_n":11,"predicted_ms":27.578,"predicted_per_token_ms":2.507090909090909,"predicted_per_second":398.8686634273697}}'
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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" words","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" not","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-iWsy4SmeutfW5UoRNxq77UVJvPdVvgEV","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":51.892,"prompt_per_token_ms":0.16165732087227416,"prompt_per_second":6185.924612657056,"predicted_n":19,"predicted_ms":140.21,"predicted_per_token_ms":7.379473684210526,"predicted_per_second":135.51101918550745}}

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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" two words","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"\n**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":" not yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.402,"prompt_per_token_ms":2.402,"prompt_per_second":416.3197335553705,"predicted_n":15,"predicted_ms":59.24,"predicted_per_token_ms":3.9493333333333336,"predicted_per_second":253.20729237002024}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0WHApvvd39aOh7RaLaIKYvt0p7HIMq6X","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.402,"prompt_per_token_ms":2.402,"prompt_per_second":416.3197335553705,"predicted_n":15,"predicted_ms":59.24,"predicted_per_token_ms":3.9493333333333336,"predicted_per_second":253.20729237002024}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" &","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" C:\\new","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-yQlHKsmeLGCZxwkyH23olWWKNtmNvQwz","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":25.278,"prompt_per_token_ms":0.07874766355140186,"prompt_per_second":12698.78946119155,"predicted_n":14,"predicted_ms":34.8,"predicted_per_token_ms":2.4857142857142853,"predicted_per_second":402.2988505747127}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" & Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9"}

        data: {"choices":[{"text":" C:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.423,"prompt_per_token_ms":2.423,"prompt_per_second":412.71151465125877,"predicted_n":11,"predicted_ms":18.977,"predicted_per_token_ms":1.7251818181818181,"predicted_per_second":579.6490488486062}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fcNophITaFbMjl84Q3V6aktuPG0SphJ9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.423,"prompt_per_token_ms":2.423,"prompt_per_second":412.71151465125877,"predicted_n":11,"predicted_ms":18.977,"predicted_per_token_ms":1.7251818181818181,"predicted_per_second":579.6490488486062}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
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
      string: '{"choices":[{"text":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-R3uzNrWN0BERkx7AALBSBUlODxQDMQEY","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.789,"prompt_per_token_ms":0.05541744548286605,"prompt_per_second":18044.859182640954,"predicted_n":13,"predicted_ms":96.013,"predicted_per_token_ms":7.385615384615385,"predicted_per_second":135.39833147594595}}'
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
      string: '{"choices":[{"text":"Use this or that one here: x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-IuAGCu4wbtzGkSGnPxNmz4FCA0MASGkr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.005,"prompt_per_token_ms":2.005,"prompt_per_second":498.75311720698255,"predicted_n":9,"predicted_ms":46.774,"predicted_per_token_ms":5.197111111111111,"predicted_per_second":192.41458930174883}}'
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\" これで終終了で\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\"す\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\" more\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-U46StMMwnrYnrJwnexqemlfRHECr4Fnx\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":40.225,\"prompt_per_token_ms\":0.12531152647975077,\"prompt_per_second\":7980.11187072716,\"predicted_n\":8,\"predicted_ms\":8.172,\"predicted_per_token_ms\":1.0215,\"predicted_per_second\":978.952520802741}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-9XLVAcdIlQvZZqFljLcN3vNp3xiMCcjY\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-9XLVAcdIlQvZZqFljLcN3vNp3xiMCcjY\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-9XLVAcdIlQvZZqFljLcN3vNp3xiMCcjY\"}\n\ndata: {\"choices\":[{\"text\":\" これで終\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-9XLVAcdIlQvZZqFljLcN3vNp3xiMCcjY\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":0.948,\"prompt_per_token_ms\":0.948,\"prompt_per_second\":1054.8523206751056,\"predicted_n\":4,\"predicted_ms\":40.211,\"predicted_per_token_ms\":10.05275,\"predicted_per_second\":99.47526796150308}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":321,\"total_tokens\":325,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-9XLVAcdIlQvZZqFljLcN3vNp3xiMCcjY\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":0.948,\"prompt_per_token_ms\":0.948,\"prompt_per_second\":1054.8523206751056,\"predicted_n\":4,\"predicted_ms\":40.211,\"predicted_per_token_ms\":10.05275,\"predicted_per_second\":99.47526796150308}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":321,\"total_tokens\":334,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-ffQTWZ22Iyg0E2zfD762uiWrgRv6UDBt\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":31.764,\"prompt_per_token_ms\":0.09895327102803739,\"prompt_per_second\":10105.780128447299,\"predicted_n\":13,\"predicted_ms\":75.24,\"predicted_per_token_ms\":5.787692307692307,\"predicted_per_second\":172.7804359383307}}"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a caf\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613112,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":321,\"total_tokens\":333,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-2FESUtUJTXUfYqwF0eQrTwTTeItDmpgx\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":10.352,\"prompt_per_token_ms\":10.352,\"prompt_per_second\":96.59969088098917,\"predicted_n\":12,\"predicted_ms\":71.883,\"predicted_per_token_ms\":5.99025,\"predicted_per_second\":166.9379408205}}"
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
        data: {"choices":[{"text":"First","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" eat)","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-YAOqrgqyKdtw98VGDyWaUQoWzYSw8jwg","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":49.427,"prompt_per_token_ms":0.15397819314641745,"prompt_per_second":6494.426123373864,"predicted_n":35,"predicted_ms":214.357,"predicted_per_token_ms":6.124485714285714,"predicted_per_second":163.27901584739476}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h"}

        data: {"choices":[{"text":" (","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.454,"prompt_per_token_ms":1.454,"prompt_per_second":687.757909215956,"predicted_n":32,"predicted_ms":152.906,"predicted_per_token_ms":4.7783125,"predicted_per_second":209.2789033785463}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-P4k23tSbgRFLncqkPo74YjrIumGw975h","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.454,"prompt_per_token_ms":1.454,"prompt_per_second":687.757909215956,"predicted_n":32,"predicted_ms":152.906,"predicted_per_token_ms":4.7783125,"predicted_per_second":209.2789033785463}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" nu-jazz","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":" rests","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-W70kJ25HuTCOCFwkPejxkNW1Q7vhxRmJ","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":50.625,"prompt_per_token_ms":0.158203125,"prompt_per_second":6320.9876543209875,"predicted_n":9,"predicted_ms":47.187,"predicted_per_token_ms":5.242999999999999,"predicted_per_second":190.7304978065993}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e"}

        data: {"choices":[{"text":" nu-","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.611,"prompt_per_token_ms":6.611,"prompt_per_second":151.26304643775526,"predicted_n":5,"predicted_ms":13.377,"predicted_per_token_ms":2.6754000000000002,"predicted_per_second":373.7758839799656}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-cnH0Z4x4n8ZFkjxnkR1qDKQNAnqmSV7e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.611,"prompt_per_token_ms":6.611,"prompt_per_second":151.26304643775526,"predicted_n":5,"predicted_ms":13.377,"predicted_per_token_ms":2.6754000000000002,"predicted_per_second":373.7758839799656}}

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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-pZZ1lvEVKqBQAMUSNe2zT1YUlJ1ykJfA","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":58.883,"prompt_per_token_ms":0.1834361370716511,"prompt_per_second":5451.488545080923,"predicted_n":15,"predicted_ms":135.479,"predicted_per_token_ms":9.031933333333335,"predicted_per_second":110.7182662995741}}'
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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not e","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9FbDKuTzwmPY4ijTrF2CwVktWVhQhuKk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.974,"prompt_per_token_ms":5.974,"prompt_per_second":167.39203213927016,"predicted_n":8,"predicted_ms":20.617,"predicted_per_token_ms":2.577125,"predicted_per_second":388.029296211864}}'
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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" said:ha","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":"-ha-ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":"ho","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" went","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-sKlr9hSgU5p0qPxmSfcgtMNixV9QxRPa","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":63.836,"prompt_per_token_ms":0.19886604361370716,"prompt_per_second":5028.510558305658,"predicted_n":11,"predicted_ms":36.104,"predicted_per_token_ms":3.2821818181818183,"predicted_per_second":304.67538222911594}}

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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn"}

        data: {"choices":[{"text":" said:ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.353,"prompt_per_token_ms":1.353,"prompt_per_second":739.0983000739099,"predicted_n":7,"predicted_ms":10.47,"predicted_per_token_ms":1.4957142857142858,"predicted_per_second":668.5768863419293}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-aDYAxwhO1LEBiIHEvNLns8Apxde53tPn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.353,"prompt_per_token_ms":1.353,"prompt_per_second":739.0983000739099,"predicted_n":7,"predicted_ms":10.47,"predicted_per_token_ms":1.4957142857142858,"predicted_per_second":668.5768863419293}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DMAjiqsUrxCcr0hdeOErWAt2vVN4BA6d","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":40.141,"prompt_per_token_ms":0.12504984423676013,"prompt_per_second":7996.8112403776695,"predicted_n":22,"predicted_ms":124.267,"predicted_per_token_ms":5.648499999999999,"predicted_per_second":177.038151721696}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.988,"prompt_per_token_ms":1.988,"prompt_per_second":503.01810865191146,"predicted_n":20,"predicted_ms":78.781,"predicted_per_token_ms":3.9390500000000004,"predicted_per_second":253.86831850319237}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-03MHPKeQZvvOXmKpDCYCdt6F2LvU7JIb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.988,"prompt_per_token_ms":1.988,"prompt_per_second":503.01810865191146,"predicted_n":20,"predicted_ms":78.781,"predicted_per_token_ms":3.9390500000000004,"predicted_per_second":253.86831850319237}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" ran","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-XjIV1PkM9j9GXRBTKnCKr9C4hmyLpTDK","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":40.598,"prompt_per_token_ms":0.12647352024922118,"prompt_per_second":7906.7934381004,"predicted_n":14,"predicted_ms":61.675,"predicted_per_token_ms":4.4053571428571425,"predicted_per_second":226.99635184434536}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" ran to","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tqdqDwC6SbLvO33a0hBpQBfBvKkdXvS2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.862,"prompt_per_token_ms":6.862,"prompt_per_second":145.7301078402798,"predicted_n":14,"predicted_ms":58.221,"predicted_per_token_ms":4.158642857142857,"predicted_per_second":240.46306315590596}}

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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-YJ83YCPwcqUjx4mPuZ7ovW0xNvSuMo7K","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":40.893,"prompt_per_token_ms":0.12739252336448598,"prompt_per_second":7849.754236666423,"predicted_n":20,"predicted_ms":124.454,"predicted_per_token_ms":6.2227,"predicted_per_second":160.70194610056728}}'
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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fSFvesiURso9UX7Q4B2DOT3lp6i0WHBr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.136,"prompt_per_token_ms":7.136,"prompt_per_second":140.13452914798205,"predicted_n":20,"predicted_ms":38.335,"predicted_per_token_ms":1.91675,"predicted_per_second":521.7164471109952}}'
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" opens\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" space\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" has\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" ends\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-NDdBHeEvzQa42OOsScsomUXPvXH672hT\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":42.345,\"prompt_per_token_ms\":0.1319158878504673,\"prompt_per_second\":7580.588026921714,\"predicted_n\":21,\"predicted_ms\":92.493,\"predicted_per_token_ms\":4.404428571428571,\"predicted_per_second\":227.0442087509325}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" opens with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" space :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" has \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" ends with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798613114,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-O0WXbeJcB9lfiWT5TchWZ3lpf1rnkugP\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":1.866,\"prompt_per_token_ms\":1.866,\"prompt_per_second\":535.9056806002143,\"predicted_n\":21,\"predicted_ms\":64.263,\"predicted_per_token_ms\":3.0601428571428575,\"predicted_per_second\":326.78212968582227}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-rwVSzlAkmtxel0Jwe7H3qv7VxhBYbv4f","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":21.243,"prompt_per_token_ms":0.06617757009345794,"prompt_per_second":15110.860048015818,"predicted_n":18,"predicted_ms":32.83,"predicted_per_token_ms":1.823888888888889,"predicted_per_second":548.2790130977764}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-VvmOwOOqCWIlEocMGRlahLXJWQTcd1Ka","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":38.331,"prompt_per_token_ms":0.11941121495327103,"prompt_per_second":8374.422790952493,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uTql9mXUogsdBcVGy6p1MiIu70o4izR9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.371,"prompt_per_token_ms":2.371,"prompt_per_second":421.76296921130324,"predicted_n":10,"predicted_ms":33.112,"predicted_per_token_ms":3.3112000000000004,"predicted_per_second":302.00531529354913}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RPtHwvcMtB8pU4xl73GY5vkmUIeOInTL","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.085,"prompt_per_token_ms":1.085,"prompt_per_second":921.6589861751153,"predicted_n":12,"predicted_ms":35.15,"predicted_per_token_ms":2.9291666666666667,"predicted_per_second":341.3940256045519}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HXfZ5bCbYgEdkoWWZnfWkqjCp4f2RvZg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.57,"prompt_per_token_ms":6.57,"prompt_per_second":152.20700152207002,"predicted_n":18,"predicted_ms":45.95,"predicted_per_token_ms":2.552777777777778,"predicted_per_second":391.73014145810663}}'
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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-sgznAAQgatxgL6SoT1g3vI2l5hT7f8BQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":43.616,"prompt_per_token_ms":0.13587538940809968,"prompt_per_second":7359.684519442407,"predicted_n":18,"predicted_ms":103.816,"predicted_per_token_ms":5.767555555555556,"predicted_per_second":173.38367881636742}}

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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ifq5rfjpfvNGcrnkBOffVio8ugWo2IQu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.06,"prompt_per_token_ms":1.06,"prompt_per_second":943.3962264150942,"predicted_n":18,"predicted_ms":67.221,"predicted_per_token_ms":3.7345,"predicted_per_second":267.7734636497523}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MTxMfCRJppMOB3Fm9AytCukrtpxrR2M1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.768,"prompt_per_token_ms":1.768,"prompt_per_second":565.6108597285067,"predicted_n":10,"predicted_ms":72.373,"predicted_per_token_ms":7.2373,"predicted_per_second":138.17307559448966}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-l7SJLalFYbShqdGgrdK1NmuQDGCTjBs2","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":47.087,"prompt_per_token_ms":0.15043769968051118,"prompt_per_second":6647.269947119163,"predicted_n":17,"predicted_ms":54.395,"predicted_per_token_ms":3.199705882352941,"predicted_per_second":312.5287250666421}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JlpjuBXBr6Fsoo59cXparoi27UNgekON","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.896,"prompt_per_token_ms":1.896,"prompt_per_second":527.4261603375528,"predicted_n":17,"predicted_ms":57.091,"predicted_per_token_ms":3.358294117647059,"predicted_per_second":297.77022648053105}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-nDDREyV3zwgC9iZu7lfyKL33TgKGn0W7","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":37.831,"prompt_per_token_ms":0.12086581469648564,"prompt_per_second":8273.638021728211,"predicted_n":19,"predicted_ms":112.162,"predicted_per_token_ms":5.903263157894737,"predicted_per_second":169.3978352739787}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nyJdmDFKXdq9UEy4CsfFlAtJYPxHBHOb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.915,"prompt_per_token_ms":1.915,"prompt_per_second":522.1932114882507,"predicted_n":19,"predicted_ms":91.241,"predicted_per_token_ms":4.802157894736842,"predicted_per_second":208.23971679398517}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-sKxJne4J2p3sSJJgfhrgmGwMVPnwEmXK","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":38.644,"prompt_per_token_ms":0.12346325878594248,"prompt_per_second":8099.575613290551,"predicted_n":20,"predicted_ms":74.081,"predicted_per_token_ms":3.70405,"predicted_per_second":269.9747573601868}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-UJ1iuDGhHiLjBpRBLIBeHQ1uwm0iVptZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.867,"prompt_per_token_ms":0.867,"prompt_per_second":1153.4025374855826,"predicted_n":20,"predicted_ms":83.011,"predicted_per_token_ms":4.15055,"predicted_per_second":240.93192468468035}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jTIsdKvztr6C7jZcs3K0h66CQABph1pV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.466,"prompt_per_token_ms":5.466,"prompt_per_second":182.94914013904133,"predicted_n":15,"predicted_ms":33.871,"predicted_per_token_ms":2.2580666666666667,"predicted_per_second":442.85672108883705}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-At3o1O6EAkhOklS8TbE7ouIpwd3LhB6a","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.867,"prompt_per_token_ms":0.867,"prompt_per_second":1153.4025374855826,"predicted_n":8,"predicted_ms":58.297,"predicted_per_token_ms":7.287125,"predicted_per_second":137.22833078889138}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-7dUVJwOxUo8TlA2jz6MEcRDcWyEzXqXm","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":36.112,"prompt_per_token_ms":0.11249844236760125,"prompt_per_second":8889.011962782453,"predicted_n":9,"predicted_ms":73.346,"predicted_per_token_ms":8.149555555555557,"predicted_per_second":122.70607804106562}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RpamxYpbMackj7sjwvb4ylmWebdSyYex","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.092,"prompt_per_token_ms":6.092,"prompt_per_second":164.14970453053186,"predicted_n":9,"predicted_ms":31.035,"predicted_per_token_ms":3.4483333333333333,"predicted_per_second":289.9951667472209}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-stream stream]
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vRgCwmXnYObXY7yjFLDHWtkMJgSh7an4","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":36.124,"prompt_per_token_ms":0.11253582554517134,"prompt_per_second":8886.059129664489,"predicted_n":9,"predicted_ms":38.362,"predicted_per_token_ms":4.262444444444444,"predicted_per_second":234.6071633387206}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wkT6ZWwhGvT29zUCKCa5PKeJPyJTvIGR","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.944,"prompt_per_token_ms":6.944,"prompt_per_second":144.00921658986175,"predicted_n":9,"predicted_ms":28.26,"predicted_per_token_ms":3.14,"predicted_per_second":318.4713375796178}}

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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-U2IXoA5aQGLKfPzZWYOUiJXyDDeBlfXM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.126,"prompt_per_token_ms":2.126,"prompt_per_second":470.3668861712136,"predicted_n":9,"predicted_ms":14.185,"predicted_per_token_ms":1.5761111111111112,"predicted_per_second":634.473034896017}}'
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-UX913tVi6r7BVBtgqQ9dAEkzEN2PGbSf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.996,"prompt_per_token_ms":0.996,"prompt_per_second":1004.0160642570281,"predicted_n":9,"predicted_ms":27.717,"predicted_per_token_ms":3.0796666666666663,"predicted_per_second":324.71046650070355}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-IPi7lanXh9BGtzJYOoVWXENHQ3QTRcUP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.261,"prompt_per_token_ms":1.261,"prompt_per_second":793.0214115781126,"predicted_n":9,"predicted_ms":59.399,"predicted_per_token_ms":6.599888888888889,"predicted_per_second":151.51770231822084}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.822,"prompt_per_token_ms":7.822,"prompt_per_second":127.84454103809767,"predicted_n":9,"predicted_ms":23.876,"predicted_per_token_ms":2.652888888888889,"predicted_per_second":376.94756240576305}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jKPh36Zaopttv5lAr0UW2KSx0NJA10G6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.822,"prompt_per_token_ms":7.822,"prompt_per_second":127.84454103809767,"predicted_n":9,"predicted_ms":23.876,"predicted_per_token_ms":2.652888888888889,"predicted_per_second":376.94756240576305}}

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
      string: '{"choices":[{"text":"She gave me a thick book and then she left","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ScTnSWD0QKKgKN4jIy9YAB0Pkla3yFh6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":35.798,"prompt_per_token_ms":0.11152024922118381,"prompt_per_second":8966.981395608693,"predicted_n":11,"predicted_ms":90.126,"predicted_per_token_ms":8.193272727272728,"predicted_per_second":122.05135033175776}}'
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
      string: '{"choices":[{"text":"She gave me a thick b","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LZx6LdXv3Jc4qL8c5Sz0AduyCwHW8vKF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.276,"prompt_per_token_ms":3.276,"prompt_per_second":305.25030525030525,"predicted_n":6,"predicted_ms":15.913,"predicted_per_token_ms":2.6521666666666666,"predicted_per_second":377.0502105197009}}'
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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" 1112","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":" hall","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0ey08B1nm4xy5w4Gnbm8zwtRBkGviF3V","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":36.17,"prompt_per_token_ms":0.1126791277258567,"prompt_per_second":8874.758086812275,"predicted_n":17,"predicted_ms":78.652,"predicted_per_token_ms":4.6265882352941174,"predicted_per_second":216.14199257488684}}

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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh"}

        data: {"choices":[{"text":" 1","index":0,"logprobs":null,"finish_reason":null}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.749,"prompt_per_token_ms":5.749,"prompt_per_second":173.94329448599757,"predicted_n":10,"predicted_ms":39.987,"predicted_per_token_ms":3.9987000000000004,"predicted_per_second":250.0812764148348}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613113,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-o3Jr7utyIhChZtjqqFtlx9LrI99G7phh","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.749,"prompt_per_token_ms":5.749,"prompt_per_second":173.94329448599757,"predicted_n":10,"predicted_ms":39.987,"predicted_per_token_ms":3.9987000000000004,"predicted_per_second":250.0812764148348}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-VqeyRnTHRXaAqWkrGnN3cQzcK0SaCBYS","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.093,"prompt_per_token_ms":2.093,"prompt_per_second":477.78308647873865,"predicted_n":9,"predicted_ms":40.718,"predicted_per_token_ms":4.524222222222223,"predicted_per_second":221.03246721351735}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-A2oag40zLJwmNSVwNus5TFQeFaFjUkyi","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":47.092,"prompt_per_token_ms":0.14670404984423677,"prompt_per_second":6816.444406693281,"predicted_n":27,"predicted_ms":88.344,"predicted_per_token_ms":3.272,"predicted_per_second":305.6234718826406}}'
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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":24,"prompt_tokens":321,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9ezixD4uGvcKEGHxiPvu8t6jPJZasI4h","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.453,"prompt_per_token_ms":1.453,"prompt_per_second":688.2312456985546,"predicted_n":24,"predicted_ms":82.097,"predicted_per_token_ms":3.4207083333333332,"predicted_per_second":292.3371134146193}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"We","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" open","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" file","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" \"\"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" b\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" type:\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"\"a,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" C:\\new%","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"20é","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" &amp;","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" <{{x}}>","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" day\"\"\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-M8LtfR35qHMAewbJ6WLVUBZkfsD6Y99n","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.766,"prompt_per_token_ms":2.766,"prompt_per_second":361.53289949385396,"predicted_n":27,"predicted_ms":144.312,"predicted_per_token_ms":5.34488888888889,"predicted_per_second":187.09462830533843}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"We open the file 3445","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" café,","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" \"\"a b\"\" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" all.","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s"}

        data: {"choices":[{"text":" type:\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.338,"prompt_per_token_ms":1.338,"prompt_per_second":747.3841554559043,"predicted_n":24,"predicted_ms":113.201,"predicted_per_token_ms":4.716708333333333,"predicted_per_second":212.0122613757829}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":24,"prompt_tokens":321,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-psULv2oPlWrRINqN1iv80quVOkHQe04s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.338,"prompt_per_token_ms":1.338,"prompt_per_second":747.3841554559043,"predicted_n":24,"predicted_ms":113.201,"predicted_per_token_ms":4.716708333333333,"predicted_per_second":212.0122613757829}}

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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fW0heBsI9z6BCpq5PIvWF6NMgBcKLdAF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.249,"prompt_per_token_ms":1.249,"prompt_per_second":800.6405124099279,"predicted_n":18,"predicted_ms":95.618,"predicted_per_token_ms":5.312111111111111,"predicted_per_second":188.24907444205064}}'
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
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eCDyJdIqxpcXMdVcqXPg35nK8n8n2zO3"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eCDyJdIqxpcXMdVcqXPg35nK8n8n2zO3","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.898,"prompt_per_token_ms":0.898,"prompt_per_second":1113.5857461024498,"predicted_n":2,"predicted_ms":2.384,"predicted_per_token_ms":1.192,"predicted_per_second":838.9261744966443}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-eCDyJdIqxpcXMdVcqXPg35nK8n8n2zO3","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.898,"prompt_per_token_ms":0.898,"prompt_per_second":1113.5857461024498,"predicted_n":2,"predicted_ms":2.384,"predicted_per_token_ms":1.192,"predicted_per_second":838.9261744966443}}

        data: [DONE]

...
