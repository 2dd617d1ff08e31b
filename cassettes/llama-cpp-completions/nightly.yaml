# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:37:41Z', release: 2}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T04:30:34Z', release: 4}
  exchanges: 64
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
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    string-for-list whole unstreamed:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, unstreamed, stream, '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole bare-string:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, bare-string, whole, '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["END"],"variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole split-match:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, split-match, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole inside-token:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, inside-token, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole other-tokens:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, other-tokens, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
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
      recording: 1
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 1
      way: picked
      stops:
      - [eight~~never~~]
      known: [fail, '', held-text-lost]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 1
      way: scripted
      stops:
      - ['112']
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 1
      way: scripted
      stops:
      - []
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 2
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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" ENENDIN","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":"G","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" here,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":" again","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-HBd2vsapuywxZacsRiU2qk9swqFQtr1x","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":93.089,"prompt_per_token_ms":0.28999688473520246,"prompt_per_second":3448.312904854494,"predicted_n":16,"predicted_ms":259.059,"predicted_per_token_ms":16.1911875,"predicted_per_second":61.76199244187617}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"text":"the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" it,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" 1x5","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.981,"prompt_per_token_ms":14.981,"prompt_per_second":66.75121820973233,"predicted_n":12,"predicted_ms":118.496,"predicted_per_token_ms":9.874666666666666,"predicted_per_second":101.26924115581961}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lrBqmAOiXa2WSP9slfCFJ5MOslog7F1e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.981,"prompt_per_token_ms":14.981,"prompt_per_second":66.75121820973233,"predicted_n":12,"predicted_ms":118.496,"predicted_per_token_ms":9.874666666666666,"predicted_per_second":101.26924115581961}}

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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-HCoq205yNzNiIZLXRTbtfygVrdtFWo9z","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":98.133,"prompt_per_token_ms":0.30571028037383174,"prompt_per_second":3271.0708935831985,"predicted_n":15,"predicted_ms":164.779,"predicted_per_token_ms":10.985266666666666,"predicted_per_second":91.03101730196202}}'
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
      string: '{"choices":[{"text":"The Answer is no, Answer no, answer: maybe so, final","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZO1te6U0oM9CTEZkwmPYhk6L8msUiQ8o","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.381,"prompt_per_token_ms":7.381,"prompt_per_second":135.48299688389108,"predicted_n":11,"predicted_ms":121.347,"predicted_per_token_ms":11.031545454545453,"predicted_per_second":90.64913018039178}}'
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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" words","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" not","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-kFSnB1YKqoKpzVputRyIEMz0ZDRzRmuG","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":91.511,"prompt_per_token_ms":0.2850809968847352,"prompt_per_second":3507.7750215821047,"predicted_n":19,"predicted_ms":386.424,"predicted_per_token_ms":20.338105263157892,"predicted_per_second":49.16878868807321}}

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
        data: {"choices":[{"text":"theEND","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" STOPS,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" with","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" two words","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"\n**User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"**","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":" not yet,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.964,"prompt_per_token_ms":10.964,"prompt_per_second":91.20758847136081,"predicted_n":15,"predicted_ms":262.345,"predicted_per_token_ms":17.48966666666667,"predicted_per_second":57.176618574777486}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oWveQ4zl5pi6MQqCZTpRQpmhmiwowaMw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.964,"prompt_per_token_ms":10.964,"prompt_per_second":91.20758847136081,"predicted_n":15,"predicted_ms":262.345,"predicted_per_token_ms":17.48966666666667,"predicted_per_second":57.176618574777486}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" &","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798274266,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" C:\\new","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ObZ8NNYmxHEIFpZ5B62JHY7Y7KGtCGfU","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":143.737,"prompt_per_token_ms":0.44777881619937693,"prompt_per_second":2233.245441326868,"predicted_n":14,"predicted_ms":198.185,"predicted_per_token_ms":14.156071428571428,"predicted_per_second":70.64106768928022}}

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
        data: {"choices":[{"text":"Tom","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" & Jerry","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" reach","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":"of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" path","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS"}

        data: {"choices":[{"text":" C:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.804,"prompt_per_token_ms":6.804,"prompt_per_second":146.9723691945914,"predicted_n":11,"predicted_ms":124.426,"predicted_per_token_ms":11.311454545454545,"predicted_per_second":88.40596016909649}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-mQSWSeQl68WnWguLNfV3jBbVoE6DyDIS","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.804,"prompt_per_token_ms":6.804,"prompt_per_second":146.9723691945914,"predicted_n":11,"predicted_ms":124.426,"predicted_per_token_ms":11.311454545454545,"predicted_per_second":88.40596016909649}}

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
      string: '{"choices":[{"text":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-8ubO9sevGOwDqXZHNXYRcFngkftvuxai","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":112.618,"prompt_per_token_ms":0.35083489096573206,"prompt_per_second":2850.3436395602835,"predicted_n":13,"predicted_ms":199.478,"predicted_per_token_ms":15.34446153846154,"predicted_per_second":65.17009394519697}}'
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
      string: '{"choices":[{"text":"Use this or that one here: x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274267,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LgIiYW5jf9ZyfdIeBhw9yhDSZS2oc7x6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.379,"prompt_per_token_ms":4.379,"prompt_per_second":228.36263987211694,"predicted_n":9,"predicted_ms":88.478,"predicted_per_token_ms":9.830888888888888,"predicted_per_second":101.72020163204412}}'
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\" これで終終了で\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\"す\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\" more\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-GSFhH078qzuMj5gcSbM9wm6sr7uclJAF\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":99.961,\"prompt_per_token_ms\":0.31140498442367603,\"prompt_per_second\":3211.2523884314883,\"predicted_n\":8,\"predicted_ms\":50.662,\"predicted_per_token_ms\":6.33275,\"predicted_per_second\":157.90928111799772}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\"Grüße,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-8xhU1daojvHOgMxwrRwqFJUZ6bOj4rIj\"}\n\ndata: {\"choices\":[{\"text\":\" café\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-8xhU1daojvHOgMxwrRwqFJUZ6bOj4rIj\"}\n\ndata: {\"choices\":[{\"text\":\" \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-8xhU1daojvHOgMxwrRwqFJUZ6bOj4rIj\"}\n\ndata: {\"choices\":[{\"text\":\" これで終\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-8xhU1daojvHOgMxwrRwqFJUZ6bOj4rIj\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":11.839,\"prompt_per_token_ms\":11.839,\"prompt_per_second\":84.46659346228566,\"predicted_n\":4,\"predicted_ms\":39.571,\"predicted_per_token_ms\":9.89275,\"predicted_per_second\":101.08412726491623}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274267,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":321,\"total_tokens\":325,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-8xhU1daojvHOgMxwrRwqFJUZ6bOj4rIj\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":11.839,\"prompt_per_token_ms\":11.839,\"prompt_per_second\":84.46659346228566,\"predicted_n\":4,\"predicted_ms\":39.571,\"predicted_per_token_ms\":9.89275,\"predicted_per_second\":101.08412726491623}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274268,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":321,\"total_tokens\":334,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-RP9J4LaZzegVqOnB5o1DzpgLMzfI3LQD\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":87.735,\"prompt_per_token_ms\":0.2733177570093458,\"prompt_per_second\":3658.745084629851,\"predicted_n\":13,\"predicted_ms\":238.304,\"predicted_per_token_ms\":18.331076923076925,\"predicted_per_second\":54.55216865852021}}"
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
      string: "{\"choices\":[{\"text\":\"The END of the day in 日本 \U0001F30A is a caf\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274268,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":321,\"total_tokens\":333,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-VeLjUyu2V1hKpsUXOzhJZqtAz9DubfY3\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":10.227,\"prompt_per_token_ms\":10.227,\"prompt_per_second\":97.7803852547179,\"predicted_n\":12,\"predicted_ms\":108.068,\"predicted_per_token_ms\":9.005666666666666,\"predicted_per_second\":111.04119628382131}}"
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
        data: {"choices":[{"text":"First","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" (the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" quick","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" brown","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" fox","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" jumps","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" over","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" lazy","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" dog","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" runs","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" eat)","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":35,"prompt_tokens":321,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-wtz2YCAmgDUagUlsL8DYoLGq0wnu2fjR","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":99.48,"prompt_per_token_ms":0.30990654205607476,"prompt_per_second":3226.779252110977,"predicted_n":35,"predicted_ms":324.881,"predicted_per_token_ms":9.282314285714286,"predicted_per_second":107.73175408842008}}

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
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":" second","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz"}

        data: {"choices":[{"text":" (","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.735,"prompt_per_token_ms":5.735,"prompt_per_second":174.36791630340016,"predicted_n":32,"predicted_ms":417.314,"predicted_per_token_ms":13.0410625,"predicted_per_second":76.68086860253909}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":32,"prompt_tokens":321,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MDQ0TS4FpLTLVv4mKwu51gBvzBVTeFLz","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.735,"prompt_per_token_ms":5.735,"prompt_per_second":174.36791630340016,"predicted_n":32,"predicted_ms":417.314,"predicted_per_token_ms":13.0410625,"predicted_per_second":76.68086860253909}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" nu-jazz","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":" rests","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-yiS0tHuwTtxwdS1Xay55GKygPtZl3hMy","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":102.236,"prompt_per_token_ms":0.31948750000000004,"prompt_per_second":3130.012911303259,"predicted_n":9,"predicted_ms":101.025,"predicted_per_token_ms":11.225000000000001,"predicted_per_second":89.08685968819599}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK"}

        data: {"choices":[{"text":" band","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK"}

        data: {"choices":[{"text":" opens","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK"}

        data: {"choices":[{"text":" with:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK"}

        data: {"choices":[{"text":" nu-","index":0,"logprobs":null,"finish_reason":null}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.747,"prompt_per_token_ms":13.747,"prompt_per_second":72.7431439586819,"predicted_n":5,"predicted_ms":59.787,"predicted_per_token_ms":11.9574,"predicted_per_second":83.630220616522}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274268,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xom6zNVaWju2zJ3yHL6UhKz7OBrTx2TK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.747,"prompt_per_token_ms":13.747,"prompt_per_second":72.7431439586819,"predicted_n":5,"predicted_ms":59.787,"predicted_per_token_ms":11.9574,"predicted_per_second":83.630220616522}}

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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QltFel1dABww2RgM63R7Zv2VG5jKa3OQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":113.002,"prompt_per_token_ms":0.3520311526479751,"prompt_per_second":2840.6576874745583,"predicted_n":15,"predicted_ms":318.982,"predicted_per_token_ms":21.26546666666667,"predicted_per_second":47.024596999203716}}'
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
      string: '{"choices":[{"text":"Run this:\n```\nprint(\"not e","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gqiJ9Mh5oYitnMncA8H1gnQB1ys5yQLu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":18.115,"prompt_per_token_ms":18.115,"prompt_per_second":55.20287054926857,"predicted_n":8,"predicted_ms":86.893,"predicted_per_token_ms":10.861625,"predicted_per_second":92.06725512987236}}'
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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" said:ha","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":"-ha-ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":"ho","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" went","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":" home","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-02Wmci6ZpG4hVRMQsliaQAtE1XBvvLs6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":152.929,"prompt_per_token_ms":0.47641433021806856,"prompt_per_second":2099.013267594766,"predicted_n":11,"predicted_ms":157.271,"predicted_per_token_ms":14.297363636363634,"predicted_per_second":69.94296469151973}}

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
        data: {"choices":[{"text":"They","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":" laughed","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd"}

        data: {"choices":[{"text":" said:ha-","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":20.342,"prompt_per_token_ms":20.342,"prompt_per_second":49.159374692753914,"predicted_n":7,"predicted_ms":95.011,"predicted_per_token_ms":13.572999999999999,"predicted_per_second":73.67567965814484}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2J55r2pq75jy4p4PXB3x2cv43b015vAd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":20.342,"prompt_per_token_ms":20.342,"prompt_per_second":49.159374692753914,"predicted_n":7,"predicted_ms":95.011,"predicted_per_token_ms":13.572999999999999,"predicted_per_second":73.67567965814484}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-dE9HuodW305bpzLPa4d72KNDWrJ0bJe6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":150.804,"prompt_per_token_ms":0.46979439252336447,"prompt_per_second":2128.5907535609135,"predicted_n":22,"predicted_ms":370.302,"predicted_per_token_ms":16.831909090909093,"predicted_per_second":59.41096726455703}}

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
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" log","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" says","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" data:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" [DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" on.","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" hi,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" we","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":33.866,"prompt_per_token_ms":33.866,"prompt_per_second":29.52814031772279,"predicted_n":20,"predicted_ms":505.774,"predicted_per_token_ms":25.2887,"predicted_per_second":39.54335335545125}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uNPc9x5ZAFyQ8N7yNJTCuWLpNvNgTQFN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":33.866,"prompt_per_token_ms":33.866,"prompt_per_second":29.52814031772279,"predicted_n":20,"predicted_ms":505.774,"predicted_per_token_ms":25.2887,"predicted_per_second":39.54335335545125}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" ran","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-qUS5ZDvLzV2cdDgXeH9xIGJ0Imk1v09m","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":114.005,"prompt_per_token_ms":0.35515576323987536,"prompt_per_second":2815.6659795623,"predicted_n":14,"predicted_ms":106.652,"predicted_per_token_ms":7.618,"predicted_per_second":131.26804935678655}}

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
        data: {"choices":[{"text":"Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" Alan","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" Ally","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" met","index":0,"logprobs":null,"finish_reason":null}],"created":1798274269,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" ENTRY,","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" ran to","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":14,"prompt_tokens":321,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GZqtTPB2xGjZpe0B2pnEA6gXi9GhoOSU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.684,"prompt_per_token_ms":7.684,"prompt_per_second":130.14055179593961,"predicted_n":14,"predicted_ms":234.815,"predicted_per_token_ms":16.7725,"predicted_per_second":59.62140408406618}}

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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274270,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-u5E0nbg7nwqyQsTVslb2aoVIyhqySMWg","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":201.131,"prompt_per_token_ms":0.6265763239875389,"prompt_per_second":1595.9747627168363,"predicted_n":20,"predicted_ms":407.982,"predicted_per_token_ms":20.3991,"predicted_per_second":49.02177056830938}}'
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
      string: '{"choices":[{"text":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tgqrJFgdKbBw0D18gVTSIK3ZkE5kmBvH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.38,"prompt_per_token_ms":13.38,"prompt_per_second":74.73841554559043,"predicted_n":20,"predicted_ms":225.025,"predicted_per_token_ms":11.25125,"predicted_per_second":88.8790134429508}}'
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" opens\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" space\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" has\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" ends\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274270,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-UhPZ8XYCEiMoiq3g3I4NljPtO3KSXyNm\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":133.933,\"prompt_per_token_ms\":0.4172367601246106,\"prompt_per_second\":2396.7207484339187,\"predicted_n\":21,\"predicted_ms\":331.912,\"predicted_per_token_ms\":15.805333333333332,\"predicted_per_second\":63.26978235194871}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"text\":\" It\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" opens with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" space :\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" has \",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" two,\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\\t\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"tab\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" and\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" ends with\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\" newline\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\\n\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274271,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":321,\"total_tokens\":342,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-eog97K6qX4Umj0sO9b4g9fIW6NRtrgJg\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":13.244,\"prompt_per_token_ms\":13.244,\"prompt_per_second\":75.50588945937783,\"predicted_n\":21,\"predicted_ms\":351.404,\"predicted_per_token_ms\":16.73352380952381,\"predicted_per_second\":59.760275921731115}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, blank-line whole, five-stops whole]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2aoBgNVydKTuLbjzrrnsTTIaAltinnS6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":107.564,"prompt_per_token_ms":0.3350903426791277,"prompt_per_second":2984.2698300546654,"predicted_n":18,"predicted_ms":230.137,"predicted_per_token_ms":12.785388888888889,"predicted_per_second":78.21428105867375}}'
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
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-GCJ1MPMrMMVGXQlichvRywRteHsHKJJc","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":57.631,"prompt_per_token_ms":0.17953582554517133,"prompt_per_second":5569.918967222501,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-af6EY14f0Oy87x59zujLN4N6EeQgfDO6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.173,"prompt_per_token_ms":7.173,"prompt_per_second":139.41168269901019,"predicted_n":10,"predicted_ms":79.01,"predicted_per_token_ms":7.901000000000001,"predicted_per_second":126.56625743576761}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-G5E5EPETpAur18G3O1RLMk2P54JBtNM4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.236,"prompt_per_token_ms":9.236,"prompt_per_second":108.27197921177998,"predicted_n":12,"predicted_ms":148.388,"predicted_per_token_ms":12.365666666666668,"predicted_per_second":80.86907297086017}}'
- stopcheck:
    cells: [string-for-list whole, string-for-list whole bare-string]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-yTVjGSrtVmJLgUdYDldx4ngdzkhjFUTY","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":98.645,"prompt_per_token_ms":0.30730529595015577,"prompt_per_second":3254.0929596026153,"predicted_n":18,"predicted_ms":179.268,"predicted_per_token_ms":9.959333333333333,"predicted_per_second":100.40832719726889}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-neXxG2EcMZzoLMVmlM1S4wnOldDgBvAF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.043,"prompt_per_token_ms":3.043,"prompt_per_second":328.62306933946763,"predicted_n":18,"predicted_ms":162.366,"predicted_per_token_ms":9.020333333333333,"predicted_per_second":110.86064816525626}}'
- stopcheck:
    cells: [string-for-list whole unstreamed]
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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2xCAwgrbeBfxvG63nq8OAqMoYYeghfLJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.859,"prompt_per_token_ms":2.859,"prompt_per_second":349.7726477789437,"predicted_n":18,"predicted_ms":147.655,"predicted_per_token_ms":8.203055555555556,"predicted_per_second":121.90579391148285}}

        data: [DONE]

- stopcheck:
    cells: [string-for-list whole unstreamed]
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
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" Enter,","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" was","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" open,EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" it;null","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"more","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jOcSu3fxbkb3Boyz6NsL8qXrCOUxFCIQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.914,"prompt_per_token_ms":10.914,"prompt_per_second":91.6254352208173,"predicted_n":18,"predicted_ms":165.265,"predicted_per_token_ms":9.181388888888888,"predicted_per_second":108.91598342056697}}

        data: [DONE]

- stopcheck:
    cells: [string-for-list whole bare-string]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369941,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JApRwS89214cCRYVpd2ooSD5d9Vuc6Je","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.835,"prompt_per_token_ms":10.835,"prompt_per_second":92.29349330872172,"predicted_n":10,"predicted_ms":74.12,"predicted_per_token_ms":7.412000000000001,"predicted_per_second":134.91635186184564}}'
- stopcheck:
    cells: [string-for-list whole split-match]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369942,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DbtP17pwIXPIrRZybODIdurzirkAYvOX","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":153.378,"prompt_per_token_ms":0.4778130841121495,"prompt_per_second":2092.8685991472053,"predicted_n":17,"predicted_ms":146.323,"predicted_per_token_ms":8.607235294117647,"predicted_per_second":116.18132487715533}}'
- stopcheck:
    cells: [string-for-list whole split-match]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369942,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CvZ1wDh1C5X6hRSDk9tEB1fuawEZJBb7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.815,"prompt_per_token_ms":6.815,"prompt_per_second":146.7351430667645,"predicted_n":17,"predicted_ms":132.016,"predicted_per_token_ms":7.765647058823529,"predicted_per_second":128.7722700278754}}'
- stopcheck:
    cells: [string-for-list whole inside-token]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369942,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-gsm6JlH9pJeGSVZlk3PUQpAlKvzVRVy8","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":88.187,"prompt_per_token_ms":0.2817476038338658,"prompt_per_second":3549.2759703811216,"predicted_n":19,"predicted_ms":105.535,"predicted_per_token_ms":5.554473684210526,"predicted_per_second":180.03505945894727}}'
- stopcheck:
    cells: [string-for-list whole inside-token]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369943,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":19,"prompt_tokens":321,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Z6qmRDmdTgw4T5DHWE6W2sAiWWPOyf6v","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.099,"prompt_per_token_ms":2.099,"prompt_per_second":476.4173415912339,"predicted_n":19,"predicted_ms":103.348,"predicted_per_token_ms":5.439368421052632,"predicted_per_second":183.8448736308395}}'
- stopcheck:
    cells: [string-for-list whole other-tokens]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369943,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-bxJUqpJbkFeS5rK0CgXSIGmaAEJn9TG5","timings":{"cache_n":8,"prompt_n":313,"prompt_ms":82.061,"prompt_per_token_ms":0.26217571884984026,"prompt_per_second":3814.235751453187,"predicted_n":20,"predicted_ms":115.087,"predicted_per_token_ms":5.7543500000000005,"predicted_per_second":173.78157393971517}}'
- stopcheck:
    cells: [string-for-list whole other-tokens]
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369943,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-t19EP2dBoOQrBiRK6JSP8K7nPp7uHvql","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.07,"prompt_per_token_ms":3.07,"prompt_per_second":325.73289902280135,"predicted_n":20,"predicted_ms":143.068,"predicted_per_token_ms":7.1534,"predicted_per_second":139.79366455112253}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt was open,END of it;null and","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274271,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-KLJ8fr936hItcdMMvW7SXhCKzjOo6QKj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.532,"prompt_per_token_ms":10.532,"prompt_per_second":94.94872768704899,"predicted_n":15,"predicted_ms":153.761,"predicted_per_token_ms":10.250733333333333,"predicted_per_second":97.55399613686176}}'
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
      string: '{"choices":[{"text":"Do Not Enter, it is\nIt ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HlN2ZL3qXit1Xpk6JQxqVrXXJ2QEiLPX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.014,"prompt_per_token_ms":8.014,"prompt_per_second":124.78163214374845,"predicted_n":8,"predicted_ms":92.84,"predicted_per_token_ms":11.605,"predicted_per_second":86.16975441619991}}'
- stopcheck:
    cells: [small-limit whole]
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QVbJ56qTQ6KcLEu4zs3plcXd72QJtRDE","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":115.01,"prompt_per_token_ms":0.3582866043613707,"prompt_per_second":2791.0616468133203,"predicted_n":9,"predicted_ms":101.588,"predicted_per_token_ms":11.287555555555555,"predicted_per_second":88.59314092215615}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-SwckJABeODe0Wf6wErXQf4StDszyOZWR","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":101.312,"prompt_per_token_ms":0.315613707165109,"prompt_per_second":3168.4301958307015,"predicted_n":9,"predicted_ms":116.668,"predicted_per_token_ms":12.963111111111111,"predicted_per_second":77.14197552027977}}'
- stopcheck:
    cells: [small-limit stream, match-on-limit stream]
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2pL6X9jzovRJCwHdooGfVhCR5ZDIsA4d","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":101.003,"prompt_per_token_ms":101.003,"prompt_per_second":9.90069601893013,"predicted_n":9,"predicted_ms":121.881,"predicted_per_token_ms":13.542333333333334,"predicted_per_second":73.84251852216505}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Jf2iFgDCMARZ3tSkuF9kIdbpbOD2Bbdo","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.441,"prompt_per_token_ms":8.441,"prompt_per_second":118.46937566639023,"predicted_n":9,"predicted_ms":85.995,"predicted_per_token_ms":9.555,"predicted_per_second":104.65724751439036}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Un29UmhMy1Qmxib5O1R9gW2NReUFXhlM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.683,"prompt_per_token_ms":2.683,"prompt_per_second":372.71710771524414,"predicted_n":9,"predicted_ms":73.521,"predicted_per_token_ms":8.169,"predicted_per_second":122.41400416207614}}'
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
      string: '{"choices":[{"text":"Count: one two three four five six seven eight","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-fvDbldczjc9Q81pjaQbuggvJYahrU55f","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":148.278,"prompt_per_token_ms":0.46192523364485977,"prompt_per_second":2164.852506777809,"predicted_n":9,"predicted_ms":69.134,"predicted_per_token_ms":7.681555555555556,"predicted_per_second":130.18196545838515}}'
- stopcheck:
    cells: [unfinished-on-limit stream, tokens-at-limit stream]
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-As7RmN5LBpxEqziQF8xIkTl4nXZQXlbP","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":146.501,"prompt_per_token_ms":0.457815625,"prompt_per_second":2184.285431498761,"predicted_n":9,"predicted_ms":52.157,"predicted_per_token_ms":5.795222222222222,"predicted_per_second":172.55593688287289}}

        data: [DONE]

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oPwIIt446Uq7jeIZKx5k6YU1e6ZLFlok","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.778,"prompt_per_token_ms":10.778,"prompt_per_second":92.78159213212098,"predicted_n":9,"predicted_ms":27.842,"predicted_per_token_ms":3.0935555555555556,"predicted_per_second":323.2526398965592}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit stream]
    role: counter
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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RYBZAxQiRybjM1jc7lstuETGO6rOOziF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.456,"prompt_per_token_ms":14.456,"prompt_per_second":69.17542888765911,"predicted_n":9,"predicted_ms":97.57,"predicted_per_token_ms":10.841111111111111,"predicted_per_second":92.24146766424107}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":" one two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":" three four","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":" five six","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":24.433,"prompt_per_token_ms":24.433,"prompt_per_second":40.928252772889124,"predicted_n":9,"predicted_ms":90.434,"predicted_per_token_ms":10.048222222222222,"predicted_per_second":99.52009200079617}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2yWsELZi3bLPb7hQqKYgi4iXbC4SzCm4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":24.433,"prompt_per_token_ms":24.433,"prompt_per_second":40.928252772889124,"predicted_n":9,"predicted_ms":90.434,"predicted_per_token_ms":10.048222222222222,"predicted_per_second":99.52009200079617}}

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
      string: '{"choices":[{"text":"She gave me a thick book and then she left","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-YHYgBIWmibkmuhRockD57aWbMoYf4s5m","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":88.682,"prompt_per_token_ms":0.27626791277258567,"prompt_per_second":3619.674793080896,"predicted_n":11,"predicted_ms":80.262,"predicted_per_token_ms":7.296545454545455,"predicted_per_second":137.0511574593207}}'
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
      string: '{"choices":[{"text":"She gave me a thick b","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Trqnl4E6uuqgqE1v9sEmHFfIcqoMyMgA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":20.157,"prompt_per_token_ms":20.157,"prompt_per_second":49.61055712655653,"predicted_n":6,"predicted_ms":69.94,"predicted_per_token_ms":11.656666666666666,"predicted_per_second":85.78781812982557}}'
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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" 1112","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" at","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":" hall","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-hrOo2yCmnnd3yTA15E9acQBJ8kWapV62","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":130.605,"prompt_per_token_ms":0.40686915887850467,"prompt_per_second":2457.79258068221,"predicted_n":17,"predicted_ms":279.087,"predicted_per_token_ms":16.416882352941176,"predicted_per_second":60.91290529476471}}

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
        data: {"choices":[{"text":"Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" 12","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" 1102","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" 11012","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" but","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB"}

        data: {"choices":[{"text":" 1","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.143,"prompt_per_token_ms":9.143,"prompt_per_second":109.37329104232745,"predicted_n":10,"predicted_ms":103.973,"predicted_per_token_ms":10.3973,"predicted_per_second":96.17881565406404}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-OShoQEDsU9jON2m690Vd2Fck3hxShddB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.143,"prompt_per_token_ms":9.143,"prompt_per_second":109.37329104232745,"predicted_n":10,"predicted_ms":103.973,"predicted_per_token_ms":10.3973,"predicted_per_second":96.17881565406404}}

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
        data: {"choices":[{"text":"Count:","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Q1rfdLX3Fz93YzacqhyguiSpPOZ22st2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.026,"prompt_per_token_ms":2.026,"prompt_per_second":493.58341559723596,"predicted_n":9,"predicted_ms":226.251,"predicted_per_token_ms":25.139,"predicted_per_second":39.778829706830024}}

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
      string: '{"choices":[{"text":"We walk past the old mill and then we END this walk at the river","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798605035,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":16,"prompt_tokens":321,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-pMbjWzGmpx7joyGcvvMp72AevWQLkG18","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":18.806,"prompt_per_token_ms":0.058585669781931464,"prompt_per_second":17069.020525364245,"predicted_n":16,"predicted_ms":13.953,"predicted_per_token_ms":0.8720625,"predicted_per_second":1146.7068014047159}}'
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
      string: '{"choices":[{"text":"We walk past the old mill and then we ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798605035,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-E7mMAGs45gk8GpXnjwxzjkFWvareUbEr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.103,"prompt_per_token_ms":1.103,"prompt_per_second":906.6183136899366,"predicted_n":10,"predicted_ms":7.382,"predicted_per_token_ms":0.7382,"predicted_per_second":1354.64643727987}}'
...
