# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:59:24Z', release: 4}
  exchanges: 104
  cells:
    held-newline whole:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
    held-newline stream:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
    held-newline stream 0 counter-test:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-newline stream, attempt: 0, code: counter-test, mode: stream}
    held-newline stream 0 at-limit:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
      varies: {cell: held-newline stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-newline","emits":["Dear"," Sam",",","\n","From"," now"],"stop":["\nFrom:"]}'}
    held-newline stream 0 stop-text:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - [BGJIHC]
      varies: {cell: held-newline stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-newline","emits":[{"bytes":"4465614a"},{"bytes":"20536148"},{"bytes":"2c"},{"bytes":"42"},{"bytes":"474a4948"},{"bytes":"206e4977"}],"stop":["BGJIHC"],"max_tokens":4}'}
    held-newline stream 0 stop-text 0 counter-test:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-newline stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
    held-fence whole:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
    held-fence stream:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      backing: {held-text-lost: 1}
    held-fence stream 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence stream, attempt: 0, code: counter-test, mode: stream}
    held-fence stream 0 list-order:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - [</code>, '```']
      varies: {cell: held-fence stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["</code>","```"],"max_tokens":5}'}
    held-fence stream 0 list-order 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence stream 0 list-order, attempt: 0, code: counter-test, mode: stream}
    held-fence stream 0 several-stops:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```']
      varies: {cell: held-fence stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["```"],"max_tokens":5}'}
    held-fence stream 0 several-stops 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence stream 0 several-stops, attempt: 0, code: counter-test, mode: stream}
    held-fence stream 0 at-limit:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      varies: {cell: held-fence stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["```","</code>"]}'}
    held-fence stream 0 stop-text:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - [GGG, BAHKIJF]
      varies: {cell: held-fence stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-fence","emits":[{"bytes":"78"},{"bytes":"203d"},{"bytes":"2031"},{"bytes":"2047"},{"bytes":"47"},{"bytes":"2079"}],"stop":["GGG","BAHKIJF"],"max_tokens":5}'}
    held-fence stream 0 stop-text 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
    held-to-the-end whole:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['---']
    held-to-the-end stream:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['---']
    half-euro whole:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
    half-euro whole 0 inside-token:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
      varies: {cell: half-euro whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"half-euro","emits":[{"bytes":"506179"},{"bytes":"3b"},{"bytes":"e2"},{"bytes":"82ac"},{"bytes":"206e6f77"}],"stop":[";"]}'}
    half-euro whole 0 non-ascii:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
      varies: {cell: half-euro whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"half-euro","emits":[{"bytes":"506179"},{"bytes":"3b44"},{"bytes":"4243"},{"bytes":"206e6f77"}],"stop":[";"]}'}
    half-euro whole 0 other-tokens:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
      varies: {cell: half-euro whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"half-euro","emits":[{"bytes":"506179"},{"bytes":"3b"},{"bytes":"e2"},{"bytes":"82ac"},{"bytes":"206e6f77"}],"stop":[";"]}'}
    half-euro whole 0 stop-text:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [B]
      varies: {cell: half-euro whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"half-euro","emits":[{"bytes":"506179"},{"bytes":"4245"},{"bytes":"4344"},{"bytes":"206e6f77"}],"stop":["B"]}'}
    half-euro stream:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
      backing: {stop-ignored: 1}
    half-emoji whole:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      backing: {stop-ignored: 2}
    half-emoji whole 0 split-match:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      varies: {cell: half-emoji whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"half-emoji","emits":[{"bytes":"46696e65"},{"bytes":"2053544f50f09f"},{"bytes":"9982"},{"bytes":"20796573"}],"stop":["STOP"]}'}
    half-emoji whole 0 inside-token:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      varies: {cell: half-emoji whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"half-emoji","emits":[{"bytes":"46696e65"},{"bytes":"20"},{"bytes":"5354"},{"bytes":"4f50"},{"bytes":"f09f"},{"bytes":"9982"},{"bytes":"20796573"}],"stop":["STOP"]}'}
    half-emoji whole 0 non-ascii:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      varies: {cell: half-emoji whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"half-emoji","emits":[{"bytes":"46696e65"},{"bytes":"205354"},{"bytes":"4f504443"},{"bytes":"4241"},{"bytes":"20796573"}],"stop":["STOP"]}'}
    half-emoji whole 0 other-tokens:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      varies: {cell: half-emoji whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"half-emoji","emits":[{"bytes":"46696e65"},{"bytes":"20"},{"bytes":"53"},{"bytes":"54"},{"bytes":"4f"},{"bytes":"50"},{"bytes":"f09f"},{"bytes":"9982"},{"bytes":"20796573"}],"stop":["STOP"]}'}
    half-emoji whole 0 stop-text:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [CDAB]
      varies: {cell: half-emoji whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"half-emoji","emits":[{"bytes":"46696e65"},{"bytes":"204344"},{"bytes":"41424b4a"},{"bytes":"4847"},{"bytes":"20796573"}],"stop":["CDAB"]}'}
    half-emoji stream:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
      backing: {stop-ignored: 3}
    character-ends-with-match whole:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
    character-ends-with-match stream:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
    logprobs-of-short-match whole:
      fingerprint: 23d2b7509f10
      recording: 0
      way: scripted
      stops:
      - ['###']
    logprobs-of-short-match whole 0 split-match:
      fingerprint: 23d2b7509f10
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: logprobs-of-short-match whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"logprobs-of-short-match","emits":[{"bytes":"526564"},{"bytes":"20677265656e"},{"bytes":"20626c7565"},{"bytes":"232323"},{"bytes":"206379616e"},{"bytes":"2070696e6b"}],"stop":["###"],"observe":"logprobs"}'}
    logprobs-of-short-match whole 0 other-tokens:
      fingerprint: 23d2b7509f10
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: logprobs-of-short-match whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"logprobs-of-short-match","emits":[{"bytes":"526564"},{"bytes":"20677265656e"},{"bytes":"20626c7565"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206379616e"},{"bytes":"2070696e6b"}],"stop":["###"],"observe":"logprobs"}'}
    logprobs-of-short-match whole 0 stop-text:
      fingerprint: 23d2b7509f10
      recording: 0
      way: scripted
      stops:
      - [FFF]
      varies: {cell: logprobs-of-short-match whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"logprobs-of-short-match","emits":[{"bytes":"526564"},{"bytes":"20677265656e"},{"bytes":"20626c7565"},{"bytes":"46"},{"bytes":"4646"},{"bytes":"206379616e"},{"bytes":"2070696e6b"}],"stop":["FFF"],"observe":"logprobs"}'}
    logprobs-of-short-match stream:
      fingerprint: 23d2b7509f10
      recording: 0
      way: scripted
      stops:
      - ['###']
    logprobs-after-held-newline whole:
      fingerprint: aae79842630c
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    logprobs-after-held-newline stream:
      fingerprint: aae79842630c
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
      backing: {logprobs-misaligned: 1}
    logprobs-after-held-newline stream 0 split-match:
      fingerprint: aae79842630c
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
      varies: {cell: logprobs-after-held-newline stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"logprobs-after-held-newline","emits":[{"bytes":"4869"},{"bytes":"20616c6c"},{"bytes":"0a"},{"bytes":"57656c6c"},{"bytes":"207468656e"},{"bytes":"0a513a"},{"bytes":"206d6f7265"}],"stop":["\nQ:"],"observe":"logprobs"}'}
    logprobs-after-held-newline stream 0 stop-text:
      fingerprint: aae79842630c
      recording: 0
      way: scripted
      stops:
      - [BDC]
      varies: {cell: logprobs-after-held-newline stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"logprobs-after-held-newline","emits":[{"bytes":"4869"},{"bytes":"20616c6c"},{"bytes":"42"},{"bytes":"57656c6c"},{"bytes":"207468656e"},{"bytes":"42"},{"bytes":"44"},{"bytes":"43"},{"bytes":"206d6f7265"}],"stop":["BDC"],"observe":"logprobs"}'}
    tag-start-alone whole:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-alone stream:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 2}
    tag-start-alone stream 0 tag-start:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-alone stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-alone","emits":[{"bytes":"41"},{"bytes":"7468"}]}'}
    tag-start-before-match whole:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
    tag-start-before-match stream:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {held-text-lost: 3}
    tag-start-before-match stream 0 tag-start:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: tag-start-before-match stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-before-match","emits":[{"bytes":"41"},{"bytes":"74"},{"bytes":"232323"},{"bytes":"206d6f7265"}],"stop":["###"]}'}
    tag-start-before-match stream 0 other-tokens:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: tag-start-before-match stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"tag-start-before-match","emits":[{"bytes":"3c"},{"bytes":"74"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206d6f7265"}],"stop":["###"]}'}
    tag-start-before-match stream 0 stop-text:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - [AAA]
      varies: {cell: tag-start-before-match stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"tag-start-before-match","emits":[{"bytes":"3c"},{"bytes":"74"},{"bytes":"414141"},{"bytes":"206d6f7265"}],"stop":["AAA"]}'}
    stop-first-in-reasoning whole:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
    stop-first-in-reasoning stream:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
    stop-in-a-marker whole:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
      backing: {marker-leaked: 1}
    stop-in-a-marker whole 0 many-stops:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>]
      varies: {cell: stop-in-a-marker whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"stop-in-a-marker","emits":["All"," done"],"thinks":["We"," need"," two"],"stop":["k>"],"observe":"stop-in-format"}'}
    stop-in-a-marker whole 0 list-order:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - ['K]', l>, '|>', k>]
      varies: {cell: stop-in-a-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-in-a-marker","emits":["All"," done"],"thinks":["We"," need"," two"],"stop":["K]","l>","|>","k>"],"observe":"stop-in-format"}'}
    stop-in-a-marker stream:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
    limit-in-opening whole:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
      backing: {marker-leaked: 2}
    limit-in-opening whole 0 at-limit:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-opening whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-opening","emits":["All"," done"],"thinks":["We"," need"," two"]}'}
    limit-in-opening stream:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [held-newline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798613965,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-dY9XkQUJJB91VbohJe26gaSGUNespR3y","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":77.602,"prompt_per_token_ms":0.24175077881619939,"prompt_per_second":4136.4913275431045,"predicted_n":4,"predicted_ms":6.025,"predicted_per_token_ms":1.50625,"predicted_per_second":663.9004149377593}}'
- stopcheck:
    cells: [held-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nFrom:"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798613965,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-rIJg1Eds1HqFIvX1nL6xylJt3g2O7tRP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.468,"prompt_per_token_ms":1.468,"prompt_per_second":681.1989100817439,"predicted_n":4,"predicted_ms":2.526,"predicted_per_token_ms":0.6315,"predicted_per_second":1583.5312747426763}}'
- stopcheck:
    cells: [held-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-BijraN4MS732h2V0ea5rR7ocWHpQWHDX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.397,"prompt_per_token_ms":1.397,"prompt_per_second":715.8196134574088,"predicted_n":4,"predicted_ms":2.476,"predicted_per_token_ms":0.619,"predicted_per_second":1615.5088852988692}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nFrom:"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-rliXzWMOB3DasSA0pNNtfUq71L4lgEar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.409,"prompt_per_token_ms":1.409,"prompt_per_second":709.7232079488999,"predicted_n":4,"predicted_ms":4.027,"predicted_per_token_ms":1.00675,"predicted_per_second":993.2952570151477}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-BCCu8FfpXAx5C9fLiDWVdVrt8OUB91m3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.84,"prompt_per_token_ms":7.84,"prompt_per_second":127.55102040816327,"predicted_n":4,"predicted_ms":6.787,"predicted_per_token_ms":1.69675,"predicted_per_second":589.3620156180934}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"From"}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-oBNjHPXfpv2l5T4HlzbKz6HVl8jV16G7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.092,"prompt_per_token_ms":1.092,"prompt_per_second":915.7509157509157,"predicted_n":7,"predicted_ms":49.206,"predicted_per_token_ms":7.029428571428572,"predicted_per_second":142.25907409665487}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nFrom:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nFrom now"}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-ceCDwUrbVVFt51JaTqK9Idu7M5M2GZhw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.465,"prompt_per_token_ms":2.465,"prompt_per_second":405.6795131845842,"predicted_n":7,"predicted_ms":11.361,"predicted_per_token_ms":1.623,"predicted_per_second":616.1429451632778}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-1MQiVy5fs69cHsgqVyKWLZIrYWpw4mHA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":33.278,"prompt_per_token_ms":0.10366978193146417,"prompt_per_second":9646.012380551716,"predicted_n":4,"predicted_ms":15.029,"predicted_per_token_ms":3.75725,"predicted_per_second":266.15210592853816}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BGJIHC"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-x5ElSMQ8kxSu1lBrLJaj1IRtgeqczsNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.301,"prompt_per_token_ms":1.301,"prompt_per_second":768.6395080707149,"predicted_n":4,"predicted_ms":9.546,"predicted_per_token_ms":2.3865,"predicted_per_second":419.02367483762833}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-fgzmfYQjnsUqENEWICmeaDtaoLvWuT9z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.321,"prompt_per_token_ms":1.321,"prompt_per_second":757.0022710068131,"predicted_n":4,"predicted_ms":2.512,"predicted_per_token_ms":0.628,"predicted_per_second":1592.3566878980891}}

        data: [DONE]

- stopcheck:
    cells: [held-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798613965,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ohABOcWnvMoCD4B6sEflTQdtyRPARKC9","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":77.726,"prompt_per_token_ms":0.24213707165109033,"prompt_per_second":4129.892185369117,"predicted_n":5,"predicted_ms":11.534,"predicted_per_token_ms":2.3068,"predicted_per_second":433.5009537020982}}'
- stopcheck:
    cells: [held-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["```", "</code>"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798613965,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KselEQvNNQH5lMgPCNQvvtgSPMrJ3VI3","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.351,"prompt_per_token_ms":1.351,"prompt_per_second":740.1924500370096,"predicted_n":5,"predicted_ms":9.064,"predicted_per_token_ms":1.8128,"predicted_per_second":551.6328331862312}}'
- stopcheck:
    cells: [held-fence stream, held-fence stream 0 list-order, held-fence stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-jl6FjKsUj8wlAlFMGBga4qb1qJjSXNLp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.375,"prompt_per_token_ms":1.375,"prompt_per_second":727.2727272727273,"predicted_n":5,"predicted_ms":8.673,"predicted_per_token_ms":1.7346,"predicted_per_second":576.5017871555402}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["```", "</code>"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-1DwLoGQYFSLRKM0YIr7T6fIttAFMq95L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.137,"prompt_per_token_ms":2.137,"prompt_per_second":467.94571829667757,"predicted_n":5,"predicted_ms":3.875,"predicted_per_token_ms":0.775,"predicted_per_second":1290.3225806451612}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613965,"id":"chatcmpl-S98pjTk7pvGCXcd1JHR9N4blEtHvUzaX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.604,"prompt_per_token_ms":2.604,"prompt_per_second":384.02457757296463,"predicted_n":5,"predicted_ms":17.317,"predicted_per_token_ms":3.4634,"predicted_per_second":288.73361436738463}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</code>", "```"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-fdXcsN9qaR50wvXcFLKHoNSkyOOryGBL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.999,"prompt_per_token_ms":0.059186915887850466,"prompt_per_second":16895.62608558345,"predicted_n":5,"predicted_ms":6.134,"predicted_per_token_ms":1.2268000000000001,"predicted_per_second":815.1287903488751}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-uXn2tUMzmd98BnBMqPVt5Ad3NLdEMgGj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.889,"prompt_per_token_ms":1.889,"prompt_per_second":529.3806246691371,"predicted_n":5,"predicted_ms":5.209,"predicted_per_token_ms":1.0417999999999998,"predicted_per_second":959.877135726627}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["```"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-zHXeOoeEo2gQBrFltQoFA0OxsB37WWFu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.041,"prompt_per_token_ms":1.041,"prompt_per_second":960.6147934678195,"predicted_n":5,"predicted_ms":31.086,"predicted_per_token_ms":6.2172,"predicted_per_second":160.8441098886959}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 several-stops 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613967,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-QtQnkARGXvAXPBbF9ss68mREgyEn2G6Q","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.997,"prompt_per_token_ms":0.997,"prompt_per_second":1003.0090270812437,"predicted_n":5,"predicted_ms":7.364,"predicted_per_token_ms":1.4727999999999999,"predicted_per_second":678.9788158609451}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" y"}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-UIC0p6BW6gFlIWpBOVOUTJ28p9nWcvw3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.285,"prompt_per_token_ms":1.285,"prompt_per_second":778.2101167315176,"predicted_n":7,"predicted_ms":27.146,"predicted_per_token_ms":3.878,"predicted_per_second":257.86487880350694}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["```", "</code>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `` y"}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-0RcpXgiSb55tx0YlRa5DbSfitKX2V40m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.945,"prompt_per_token_ms":1.945,"prompt_per_second":514.1388174807198,"predicted_n":7,"predicted_ms":7.661,"predicted_per_token_ms":1.0944285714285713,"predicted_per_second":913.7188356611409}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-660HKypv4k8LKmduVR3EKurTDRk76gxE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":20}},"timings":{"cache_n":20,"prompt_n":318,"prompt_ms":17.512,"prompt_per_token_ms":0.05506918238993711,"prompt_per_second":18158.97670169027,"predicted_n":5,"predicted_ms":7.172,"predicted_per_token_ms":1.4344,"predicted_per_second":697.1556051310653}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["GGG", "BAHKIJF"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-qQpWjSJ54KrZICsd668VIkMTuUfjAAmg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.093,"prompt_per_token_ms":1.093,"prompt_per_second":914.9130832570906,"predicted_n":5,"predicted_ms":7.343,"predicted_per_token_ms":1.4686,"predicted_per_second":680.9206046574969}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613968,"id":"chatcmpl-XZZbbUXUC2loYV8pru3TDoSRQbH5Zlzj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.936,"prompt_per_token_ms":0.936,"prompt_per_second":1068.3760683760684,"predicted_n":5,"predicted_ms":4.907,"predicted_per_token_ms":0.9814,"predicted_per_second":1018.9525168127165}}

        data: [DONE]

- stopcheck:
    cells: [held-to-the-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-vcX9M8zgwQw6hDVR1ZJYyBU86dTvWffA","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.957,"prompt_per_token_ms":0.07463239875389409,"prompt_per_second":13399.006553408188,"predicted_n":6,"predicted_ms":13.185,"predicted_per_token_ms":2.1975000000000002,"predicted_per_second":455.0625711035267}}'
- stopcheck:
    cells: [held-to-the-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["---"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MyMgwgRlYhiUnNipHsJ9zHo0tKNH8miq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.477,"prompt_per_token_ms":1.477,"prompt_per_second":677.0480704129993,"predicted_n":6,"predicted_ms":4.349,"predicted_per_token_ms":0.7248333333333333,"predicted_per_second":1379.6275005748448}}'
- stopcheck:
    cells: [held-to-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-YiPw3QtPA7Eg2VQUvl40jb3LepsPmAZu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.846,"prompt_per_token_ms":7.846,"prompt_per_second":127.45347947998981,"predicted_n":6,"predicted_ms":7.834,"predicted_per_token_ms":1.3056666666666665,"predicted_per_second":765.8922644881287}}

        data: [DONE]

- stopcheck:
    cells: [held-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["---"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" --"}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-M5C0tFBYVBTirLEQMeV2OYWUsoogfI1l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.384,"prompt_per_token_ms":1.384,"prompt_per_second":722.5433526011561,"predicted_n":6,"predicted_ms":13.344,"predicted_per_token_ms":2.2239999999999998,"predicted_per_second":449.6402877697842}}

        data: [DONE]

- stopcheck:
    cells: [half-euro whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-S20g6F6xGTxutOkzQPVBB7hSzJCH4VEz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.712,"prompt_per_token_ms":0.07075389408099689,"prompt_per_second":14133.49771046143,"predicted_n":5,"predicted_ms":35.634,"predicted_per_token_ms":7.1268,"predicted_per_second":140.31542908458215}}'
- stopcheck:
    cells: [half-euro whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NorGyVmgejtj0XwMzmuQPAfXQCCONniz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.383,"prompt_per_token_ms":1.383,"prompt_per_second":723.0657989877079,"predicted_n":5,"predicted_ms":3.32,"predicted_per_token_ms":0.6639999999999999,"predicted_per_second":1506.0240963855424}}'
- stopcheck:
    cells: [half-euro whole 0 inside-token, half-euro whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zkffkcccccccccccccccccccccccccccccccccccccccccccrp5r2ccccccccccccccccccccccccccccccccccccccccccc6bpptrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvqlsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbd3kxk3333333333333333333333333333333333333333333zayyhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-KlqBWq8SijhMsSibVgkRaRlzbwvvBIS2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":30.622,"prompt_per_token_ms":0.09539563862928349,"prompt_per_second":10482.659525831103,"predicted_n":6,"predicted_ms":13.083,"predicted_per_token_ms":2.1805,"predicted_per_second":458.6104104563173}}'
- stopcheck:
    cells: [half-euro whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zkffkcccccccccccccccccccccccccccccccccccccccccccrp5r2ccccccccccccccccccccccccccccccccccccccccccc6bpptrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvqlsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbd3kxk3333333333333333333333333333333333333333333zayyhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4xYpSJvkvDv4KzzsjM7gw2UML6yPRvxT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.353,"prompt_per_token_ms":1.353,"prompt_per_second":739.0983000739099,"predicted_n":2,"predicted_ms":32.241,"predicted_per_token_ms":16.1205,"predicted_per_second":62.032815359325085}}'
- stopcheck:
    cells: [half-euro whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcckccccccccccccccccccccccccccccccccccccccccccccr3n2cccccccccccccccccccccccccccccccccccccccccccc6yitrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvrsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdaik33333333333333333333333333333333333333333333zw3hrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;DBC now"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-LUnYC8mfKeXeey4OPsUdmb3IlzKIhuTQ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":31.665,"prompt_per_token_ms":0.09864485981308412,"prompt_per_second":10137.375651350072,"predicted_n":5,"predicted_ms":12.079,"predicted_per_token_ms":2.4158,"predicted_per_second":413.94155145293485}}'
- stopcheck:
    cells: [half-euro whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcckccccccccccccccccccccccccccccccccccccccccccccr3n2cccccccccccccccccccccccccccccccccccccccccccc6yitrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvrsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdaik33333333333333333333333333333333333333333333zw3hrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Pow3uwIAPXQM7AGxXtzzgiuc9Uat0oKA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.46,"prompt_per_token_ms":1.46,"prompt_per_second":684.931506849315,"predicted_n":2,"predicted_ms":1.011,"predicted_per_token_ms":0.5055,"predicted_per_second":1978.2393669634027}}'
- stopcheck:
    cells: [half-euro whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zkffkcccccccccccccccccccccccccccccccccccccccccccrp5r2ccccccccccccccccccccccccccccccccccccccccccc6bpptrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvqlsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbd3kxk3333333333333333333333333333333333333333333zayyhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-97QIT8lCFJdkq6ogB33xVEzMBmm2Je8E","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.373,"prompt_per_token_ms":1.373,"prompt_per_second":728.3321194464676,"predicted_n":2,"predicted_ms":5.27,"predicted_per_token_ms":2.635,"predicted_per_second":379.50664136622396}}'
- stopcheck:
    cells: [half-euro whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhskccccccccccccccccccccccccccccccccccccccccccccrya2cccccccccccccccccccccccccccccccccccccccccccc6fwtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvpynbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbd2ok33333333333333333333333333333333333333333333zkihrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"PayBECD now"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-TT9ZETQxiJuDJ2LVkYMKFftrvJH2cdL1","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":21.621,"prompt_per_token_ms":0.06756562499999999,"prompt_per_second":14800.425512233478,"predicted_n":5,"predicted_ms":3.933,"predicted_per_token_ms":0.7866,"predicted_per_second":1271.2941774726673}}'
- stopcheck:
    cells: [half-euro whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhskccccccccccccccccccccccccccccccccccccccccccccrya2cccccccccccccccccccccccccccccccccccccccccccc6fwtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvpynbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbd2ok33333333333333333333333333333333333333333333zkihrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Gs7EtyCG2dd35H5a1f6gwmouMCmdm1pn","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.379,"prompt_per_token_ms":1.379,"prompt_per_second":725.1631617113851,"predicted_n":2,"predicted_ms":1.036,"predicted_per_token_ms":0.518,"predicted_per_second":1930.5019305019305}}'
- stopcheck:
    cells: [half-euro stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-cTsYtvscWErRh1vmhCe0BhybdxKFouR4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.404,"prompt_per_token_ms":1.404,"prompt_per_second":712.2507122507122,"predicted_n":5,"predicted_ms":4.198,"predicted_per_token_ms":0.8396000000000001,"predicted_per_second":1191.0433539780847}}

        data: [DONE]

- stopcheck:
    cells: [half-euro stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-eJGShYQ6FwDLi05w5rzeAq9WLBNQoW4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.382,"prompt_per_token_ms":2.382,"prompt_per_second":419.8152812762384,"predicted_n":5,"predicted_ms":4.109,"predicted_per_token_ms":0.8218,"predicted_per_second":1216.8410805548795}}

        data: [DONE]

- stopcheck:
    cells: [half-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613966,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-UrSYSZxse4jOgYcc5bJKKoiSS8WP9VVf\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":26.894,\"prompt_per_token_ms\":0.08378193146417445,\"prompt_per_second\":11935.747750427605,\"predicted_n\":6,\"predicted_ms\":39.439,\"predicted_per_token_ms\":6.573166666666666,\"predicted_per_second\":152.13367478891453}}"
- stopcheck:
    cells: [half-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613966,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-6CuXxVFxKuLlfvPM9dLBrtaqA3Q4bOCX\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.482,\"prompt_per_token_ms\":1.482,\"prompt_per_second\":674.7638326585695,\"predicted_n\":6,\"predicted_ms\":13.885,\"predicted_per_token_ms\":2.3141666666666665,\"predicted_per_second\":432.12099387828596}}"
- stopcheck:
    cells: [half-emoji whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2qniccccccccccccccccccccccccccccccccccccccccccccb3duccccccccccccccccccccccccccccccccccccccccccccmdwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgrah3333333333333333333333333333333333333333333355wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613967,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-ZDI5YwI2UfFVW5aaqRplZCGfO0FcY3gL\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":67.305,\"prompt_per_token_ms\":0.2096728971962617,\"prompt_per_second\":4769.333630488076,\"predicted_n\":5,\"predicted_ms\":15.813,\"predicted_per_token_ms\":3.1626000000000003,\"predicted_per_second\":316.19553531904126}}"
- stopcheck:
    cells: [half-emoji whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2qniccccccccccccccccccccccccccccccccccccccccccccb3duccccccccccccccccccccccccccccccccccccccccccccmdwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgrah3333333333333333333333333333333333333333333355wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613967,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-IE0B6CLRYHeGkBWGvGEPxvAdwCmTmBmt\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.295,\"prompt_per_token_ms\":1.295,\"prompt_per_second\":772.2007722007722,\"predicted_n\":5,\"predicted_ms\":3.136,\"predicted_per_token_ms\":0.6272,\"predicted_per_second\":1594.3877551020407}}"
- stopcheck:
    cells: [half-emoji whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwxhnicccccccccccccccccccccccccccccccccccccccccb7d5wducccccccccccccccccccccccccccccccccccccccccmz32nwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot4ey7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkrfbah33333333333333333333333333333333333333333535n6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613967,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-KvyuZ1YyELNhC7u60jhGmj9BuLZLpCJ1\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":67.195,\"prompt_per_token_ms\":0.2093302180685358,\"prompt_per_second\":4777.141156336037,\"predicted_n\":8,\"predicted_ms\":18.252,\"predicted_per_token_ms\":2.2815,\"predicted_per_second\":438.30813061582296}}"
- stopcheck:
    cells: [half-emoji whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwxhnicccccccccccccccccccccccccccccccccccccccccb7d5wducccccccccccccccccccccccccccccccccccccccccmz32nwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot4ey7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkrfbah33333333333333333333333333333333333333333535n6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mcosIk5bR9QaMe4BrliHViSv7MhrW1iL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.278,"prompt_per_token_ms":1.278,"prompt_per_second":782.4726134585289,"predicted_n":4,"predicted_ms":2.943,"predicted_per_token_ms":0.73575,"predicted_per_second":1359.1573224600747}}'
- stopcheck:
    cells: [half-emoji whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zvhicccccccccccccccccccccccccccccccccccccccccccbzhnucccccccccccccccccccccccccccccccccccccccccccmoh4urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrozt2ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6vwh33333333333333333333333333333333333333333335jxurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine STOPDCBA yes"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-32fJd8GhNsv8WPujoWs90ptlf34fdd1u","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":25.821,"prompt_per_token_ms":0.080690625,"prompt_per_second":12393.013438673948,"predicted_n":6,"predicted_ms":40.555,"predicted_per_token_ms":6.759166666666666,"predicted_per_second":147.94723215386512}}'
- stopcheck:
    cells: [half-emoji whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zvhicccccccccccccccccccccccccccccccccccccccccccbzhnucccccccccccccccccccccccccccccccccccccccccccmoh4urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrozt2ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6vwh33333333333333333333333333333333333333333335jxurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VZfTBAXrCKjZuQLQfmDInMMqd27ofeyD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.178,"prompt_per_token_ms":1.178,"prompt_per_second":848.8964346349745,"predicted_n":3,"predicted_ms":1.495,"predicted_per_token_ms":0.49833333333333335,"predicted_per_second":2006.6889632107022}}'
- stopcheck:
    cells: [half-emoji whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rejorhnicccccccccccccccccccccccccccccccccccccccb76yzewducccccccccccccccccccccccccccccccccccccccmzmntynwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrotbfsfy7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgk6dggbah33333333333333333333333333333333333333353gtco6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613967,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":10,\"prompt_tokens\":338,\"total_tokens\":348,\"prompt_tokens_details\":{\"cached_tokens\":19}},\"id\":\"chatcmpl-CbsVE5iem3UPo2REigDBBWxpAC916zHQ\",\"timings\":{\"cache_n\":19,\"prompt_n\":319,\"prompt_ms\":28.396,\"prompt_per_token_ms\":0.08901567398119123,\"prompt_per_second\":11233.976616424847,\"predicted_n\":10,\"predicted_ms\":19.606,\"predicted_per_token_ms\":1.9606000000000001,\"predicted_per_second\":510.0479445067836}}"
- stopcheck:
    cells: [half-emoji whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rejorhnicccccccccccccccccccccccccccccccccccccccb76yzewducccccccccccccccccccccccccccccccccccccccmzmntynwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrotbfsfy7ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgk6dggbah33333333333333333333333333333333333333353gtco6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-S4rmyNY8yJwd11OuF6rbsSn3gLcOOVhr","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.29,"prompt_per_token_ms":18.29,"prompt_per_second":54.67468562055768,"predicted_n":6,"predicted_ms":8.037,"predicted_per_token_ms":1.3395000000000001,"predicted_per_second":746.5472191116087}}'
- stopcheck:
    cells: [half-emoji whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2fkeicccccccccccccccccccccccccccccccccccccccccccbaj4ucccccccccccccccccccccccccccccccccccccccccccm7kfurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrro34febbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbggvoh33333333333333333333333333333333333333333335nqurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine CDABKJHG yes"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-hSWpUppA9cAI0dtm0phkROxECWiy1eVg","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":18.398,"prompt_per_token_ms":0.057493749999999996,"prompt_per_second":17393.19491249049,"predicted_n":6,"predicted_ms":7.967,"predicted_per_token_ms":1.3278333333333332,"predicted_per_second":753.106564578888}}'
- stopcheck:
    cells: [half-emoji whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CDAB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2fkeicccccccccccccccccccccccccccccccccccccccccccbaj4ucccccccccccccccccccccccccccccccccccccccccccm7kfurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrro34febbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbggvoh33333333333333333333333333333333333333333335nqurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-F0I80k4mf22VLM0MQrMJSLG5XfGiKjCH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.362,"prompt_per_token_ms":1.362,"prompt_per_second":734.2143906020558,"predicted_n":3,"predicted_ms":1.608,"predicted_per_token_ms":0.536,"predicted_per_second":1865.6716417910447}}'
- stopcheck:
    cells: [half-emoji stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ST\"}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"OP\U0001F642\"}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798613966,\"id\":\"chatcmpl-UCx23JNzeu4e0gBoD1GrZfgh14rm2s6j\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.706,\"prompt_per_token_ms\":2.706,\"prompt_per_second\":369.5491500369549,\"predicted_n\":6,\"predicted_ms\":14.643,\"predicted_per_token_ms\":2.4405,\"predicted_per_second\":409.7520999795123}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [half-emoji stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" STOP\U0001F642\"}}],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798613966,\"id\":\"chatcmpl-xtAkFJItghO6dqz5sgudwwMMfuewsqui\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.952,\"prompt_per_token_ms\":2.952,\"prompt_per_second\":338.75338753387535,\"predicted_n\":6,\"predicted_ms\":14.008,\"predicted_per_token_ms\":2.3346666666666667,\"predicted_per_second\":428.3266704740149}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [character-ends-with-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶## more"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-sZ1CftRClLqBEehYGolI0wPd0uhdmjAt","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":27.97,"prompt_per_token_ms":0.08713395638629283,"prompt_per_second":11476.582052198784,"predicted_n":5,"predicted_ms":8.476,"predicted_per_token_ms":1.6952000000000003,"predicted_per_second":589.9008966493628}}'
- stopcheck:
    cells: [character-ends-with-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0hm0ZdsXYJlISB7SxrbBbiDRknmrpr74","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.651,"prompt_per_token_ms":6.651,"prompt_per_second":150.35333032626673,"predicted_n":3,"predicted_ms":4.812,"predicted_per_token_ms":1.604,"predicted_per_second":623.4413965087281}}'
- stopcheck:
    cells: [character-ends-with-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶##"}}],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-VJWhQSZDPvadW4CHCJWo2R4lZMvFXd0s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.748,"prompt_per_token_ms":2.748,"prompt_per_second":363.9010189228529,"predicted_n":5,"predicted_ms":13.395,"predicted_per_token_ms":2.679,"predicted_per_second":373.2736095558044}}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-aAigQQ2bfLHl2DxwtoU8ekcqpCnWyTFQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798613966,"id":"chatcmpl-aAigQQ2bfLHl2DxwtoU8ekcqpCnWyTFQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶"}}],"created":1798613966,"id":"chatcmpl-aAigQQ2bfLHl2DxwtoU8ekcqpCnWyTFQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.815,"prompt_per_token_ms":2.815,"prompt_per_second":355.2397868561279,"predicted_n":3,"predicted_ms":4.92,"predicted_per_token_ms":1.64,"predicted_per_second":609.7560975609756}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-aAigQQ2bfLHl2DxwtoU8ekcqpCnWyTFQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-aAigQQ2bfLHl2DxwtoU8ekcqpCnWyTFQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.815,"prompt_per_token_ms":2.815,"prompt_per_second":355.2397868561279,"predicted_n":3,"predicted_ms":4.92,"predicted_per_token_ms":1.64,"predicted_per_second":609.7560975609756}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-of-short-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoz62cccccccccccccccccccccccccccccccccccccccccco4wn5tzccccccccccccccccccccccccccccccccccccccccc2t2whmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gowsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5sukhh333333333333333333333333333333333333333335gqz3dnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":519,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-S6afUOlBsFnz2P9tsjPFTR6z85TVcNB9","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":28.08,"prompt_per_token_ms":0.08747663551401869,"prompt_per_second":11431.623931623933,"predicted_n":8,"predicted_ms":40.468,"predicted_per_token_ms":5.0585,"predicted_per_second":197.68706138183254}}'
- stopcheck:
    cells: [logprobs-of-short-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoz62cccccccccccccccccccccccccccccccccccccccccco4wn5tzccccccccccccccccccccccccccccccccccccccccc2t2whmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gowsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5sukhh333333333333333333333333333333333333333335gqz3dnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Ec2xL3SGEIP3RWoeFgm3BwX8RFmV0AUE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.424,"prompt_per_token_ms":1.424,"prompt_per_second":702.2471910112359,"predicted_n":5,"predicted_ms":4.635,"predicted_per_token_ms":0.9269999999999999,"predicted_per_second":1078.7486515641856}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoh2ccccccccccccccccccccccccccccccccccccccccccco4wktzcccccccccccccccccccccccccccccccccccccccccc2t23merrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5ywsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5snhh3333333333333333333333333333333333333333335gqldnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":520,"token":"###","bytes":[35,35,35],"logprob":0.0,"top_logprobs":[{"id":520,"token":"###","bytes":[35,35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-HrfDFWwN128r42IvILN3QrJxeAA6YKnC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":34.678,"prompt_per_token_ms":0.10803115264797507,"prompt_per_second":9256.589191994924,"predicted_n":7,"predicted_ms":14.35,"predicted_per_token_ms":2.05,"predicted_per_second":487.8048780487805}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoh2ccccccccccccccccccccccccccccccccccccccccccco4wktzcccccccccccccccccccccccccccccccccccccccccc2t23merrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5ywsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5snhh3333333333333333333333333333333333333333335gqldnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-uUAFNHzUaUrrU3PfFaNvoaCCqV8dlgDP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.399,"prompt_per_token_ms":2.399,"prompt_per_second":416.8403501458941,"predicted_n":4,"predicted_ms":4.797,"predicted_per_token_ms":1.19925,"predicted_per_second":833.8544923910778}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhozzz2ccccccccccccccccccccccccccccccccccccccccco4wnnntzcccccccccccccccccccccccccccccccccccccccc2t2wwwmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gggwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5suuuhh33333333333333333333333333333333333333335gqzzzdnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5EZRAgGfMEWVG4jYeOgFGEQTrQoC3Od1","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":18.027,"prompt_per_token_ms":0.0561588785046729,"prompt_per_second":17806.623398235977,"predicted_n":9,"predicted_ms":10.586,"predicted_per_token_ms":1.1762222222222223,"predicted_per_second":850.1794823351597}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhozzz2ccccccccccccccccccccccccccccccccccccccccco4wnnntzcccccccccccccccccccccccccccccccccccccccc2t2wwwmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gggwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5suuuhh33333333333333333333333333333333333333335gqzzzdnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-TNVD5aNrLeDLd1hWv9cXmfXx8hdKX9ez","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":31.295,"prompt_per_token_ms":31.295,"prompt_per_second":31.953986259785907,"predicted_n":6,"predicted_ms":12.891,"predicted_per_token_ms":2.1485,"predicted_per_second":465.44100535257155}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhokr2cccccccccccccccccccccccccccccccccccccccccco4wictzccccccccccccccccccccccccccccccccccccccccc2t2mkmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5vvwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5shwhh333333333333333333333333333333333333333335gq3ednrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blueFFF cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":70,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":70,"token":"F","bytes":[70],"logprob":0.0}]},{"id":537,"token":"FF","bytes":[70,70],"logprob":0.0,"top_logprobs":[{"id":537,"token":"FF","bytes":[70,70],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-3tm80XLzPitteCvGv4obOklIw5nOrWTB","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":31.38,"prompt_per_token_ms":0.09867924528301887,"prompt_per_second":10133.843212237094,"predicted_n":8,"predicted_ms":14.657,"predicted_per_token_ms":1.832125,"predicted_per_second":545.8142866889541}}'
- stopcheck:
    cells: [logprobs-of-short-match whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["FFF"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhokr2cccccccccccccccccccccccccccccccccccccccccco4wictzccccccccccccccccccccccccccccccccccccccccc2t2mkmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5vvwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5shwhh333333333333333333333333333333333333333335gq3ednrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-FMORPP7ki5xAQ3H8ulYDIZa1hO3Efdjx","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.531,"prompt_per_token_ms":6.531,"prompt_per_second":153.1159087429184,"predicted_n":5,"predicted_ms":6.315,"predicted_per_token_ms":1.2630000000000001,"predicted_per_second":791.765637371338}}'
- stopcheck:
    cells: [logprobs-of-short-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoz62cccccccccccccccccccccccccccccccccccccccccco4wn5tzccccccccccccccccccccccccccccccccccccccccc2t2whmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gowsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5sukhh333333333333333333333333333333333333333335gqz3dnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"},"logprobs":{"content":[{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"},"logprobs":{"content":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cyan"},"logprobs":{"content":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pink"},"logprobs":{"content":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-LF899UjwQvfVdtUFsTWkVu7mCsmKlXHW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.564,"prompt_per_token_ms":5.564,"prompt_per_second":179.72681524083393,"predicted_n":8,"predicted_ms":15.846,"predicted_per_token_ms":1.98075,"predicted_per_second":504.8592704783542}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-of-short-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "dhoz62cccccccccccccccccccccccccccccccccccccccccco4wn5tzccccccccccccccccccccccccccccccccccccccccc2t2whmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrto5gowsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5sukhh333333333333333333333333333333333333333335gqz3dnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-CQ9POCK95DBovIjaAWTGukwLNefEJbky","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.589,"prompt_per_token_ms":2.589,"prompt_per_second":386.24951718810354,"predicted_n":5,"predicted_ms":21.906,"predicted_per_token_ms":4.3812,"predicted_per_second":228.24796859307952}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzsglccccccccccccccccccccccccccccccccccccccc6vylayl4mccccccccccccccccccccccccccccccccccccccc3nr2lrfbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuqyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3o2g3333333333333333333333333333333333333333la6naftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then\nQ: more"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":81,"token":"Q","bytes":[81],"logprob":0.0,"top_logprobs":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-4WFM9h7pIOKmSF9OY5UF9RPohsKGey46","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":22.909,"prompt_per_token_ms":0.07136760124610592,"prompt_per_second":14011.960364922084,"predicted_n":10,"predicted_ms":19.714,"predicted_per_token_ms":1.9713999999999998,"predicted_per_second":507.2537283149032}}'
- stopcheck:
    cells: [logprobs-after-held-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nQ:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzsglccccccccccccccccccccccccccccccccccccccc6vylayl4mccccccccccccccccccccccccccccccccccccccc3nr2lrfbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuqyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3o2g3333333333333333333333333333333333333333la6naftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pfohM6hcVpNzKo4wdb598VGGb2DtYsgQ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.478,"prompt_per_token_ms":1.478,"prompt_per_second":676.5899864682003,"predicted_n":8,"predicted_ms":6.933,"predicted_per_token_ms":0.866625,"predicted_per_second":1153.9016298860522}}'
- stopcheck:
    cells: [logprobs-after-held-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzsglccccccccccccccccccccccccccccccccccccccc6vylayl4mccccccccccccccccccccccccccccccccccccccc3nr2lrfbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuqyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3o2g3333333333333333333333333333333333333333la6naftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Q"},"logprobs":{"content":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0,"top_logprobs":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-HNGjeiJ83IRYQY2wazSpF0L0NLKqJ3eJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.483,"prompt_per_token_ms":2.483,"prompt_per_second":402.73862263391055,"predicted_n":10,"predicted_ms":30.223,"predicted_per_token_ms":3.0223,"predicted_per_second":330.8738378056447}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nQ:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzsglccccccccccccccccccccccccccccccccccccccc6vylayl4mccccccccccccccccccccccccccccccccccccccc3nr2lrfbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuqyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3o2g3333333333333333333333333333333333333333la6naftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWell"},"logprobs":{"content":[{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-wztDLLsndkJ3evnahRhkS11vtb4q0CWw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.367,"prompt_per_token_ms":1.367,"prompt_per_second":731.528895391368,"predicted_n":8,"predicted_ms":47.906,"predicted_per_token_ms":5.98825,"predicted_per_second":166.99369598797645}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgolccccccccccccccccccccccccccccccccccccccccc6vylakmccccccccccccccccccccccccccccccccccccccccc3nr2loirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vqg333333333333333333333333333333333333333333la6ngrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nQ:"},"logprobs":{"content":[{"id":491,"token":"\nQ:","bytes":[10,81,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nQ:","bytes":[10,81,58],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-SxSK4HWe4rthmuIHYHHd3Z7xLin5s04M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":29.976,"prompt_per_token_ms":0.09338317757009346,"prompt_per_second":10708.566853482787,"predicted_n":8,"predicted_ms":43.402,"predicted_per_token_ms":5.42525,"predicted_per_second":184.32330307359106}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nQ:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgolccccccccccccccccccccccccccccccccccccccccc6vylakmccccccccccccccccccccccccccccccccccccccccc3nr2loirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphuxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vqg333333333333333333333333333333333333333333la6ngrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWell"},"logprobs":{"content":[{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-5QeYjE4MNoQk7ILtCUn3G8G8cOjX6uGO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.394,"prompt_per_token_ms":1.394,"prompt_per_second":717.3601147776184,"predicted_n":6,"predicted_ms":13.637,"predicted_per_token_ms":2.2728333333333333,"predicted_per_second":439.9794676248441}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njffgfdvlccccccccccccccccccccccccccccccccccccccc6vhlahogmccccccccccccccccccccccccccccccccccccccc3n42l4vqirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrts4ph4thxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdvx4vxtsg3333333333333333333333333333333333333333lp6np7vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-xjmVOKz0yma9TiESIgwylrg2HlNSvSXr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.35,"prompt_per_token_ms":0.07274143302180686,"prompt_per_second":13747.323340471092,"predicted_n":10,"predicted_ms":17.964,"predicted_per_token_ms":1.7963999999999998,"predicted_per_second":556.6688933422402}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-held-newline stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njffgfdvlccccccccccccccccccccccccccccccccccccccc6vhlahogmccccccccccccccccccccccccccccccccccccccc3n42l4vqirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrts4ph4thxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdvx4vxtsg3333333333333333333333333333333333333333lp6np7vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"BWell"},"logprobs":{"content":[{"id":552,"token":"BWell","bytes":[66,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-vZent59FjTSi7cxrjHK2fN5Yj5U8sqd8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.318,"prompt_per_token_ms":2.318,"prompt_per_second":431.40638481449525,"predicted_n":8,"predicted_ms":17.223,"predicted_per_token_ms":2.152875,"predicted_per_second":464.4951518318528}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-gGvOTi47txDWpWjEnH851oUwa8yMJIdi","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.843,"prompt_per_token_ms":0.0742772585669782,"prompt_per_second":13463.07092228327,"predicted_n":3,"predicted_ms":2.292,"predicted_per_token_ms":0.7639999999999999,"predicted_per_second":1308.9005235602094}}'
- stopcheck:
    cells: [tag-start-alone whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iOKBt7tqk1ILIY9GIhUq7sPOiMispDnG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.702,"prompt_per_token_ms":6.702,"prompt_per_second":149.20919128618323,"predicted_n":3,"predicted_ms":4.298,"predicted_per_token_ms":1.4326666666666668,"predicted_per_second":697.9990693345742}}'
- stopcheck:
    cells: [tag-start-alone stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-zTwjGYN9HzqjVFPNM2DHEjWZaDMkWv3f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-zTwjGYN9HzqjVFPNM2DHEjWZaDMkWv3f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-zTwjGYN9HzqjVFPNM2DHEjWZaDMkWv3f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.466,"prompt_per_token_ms":1.466,"prompt_per_second":682.1282401091405,"predicted_n":3,"predicted_ms":1.891,"predicted_per_token_ms":0.6303333333333333,"predicted_per_second":1586.4621893178214}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-u4OTG2AnnwWOyLtL5tmdMBM3ykTKQsDu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-u4OTG2AnnwWOyLtL5tmdMBM3ykTKQsDu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-u4OTG2AnnwWOyLtL5tmdMBM3ykTKQsDu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.183,"prompt_per_token_ms":2.183,"prompt_per_second":458.08520384791575,"predicted_n":3,"predicted_ms":2.09,"predicted_per_token_ms":0.6966666666666667,"predicted_per_second":1435.4066985645934}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qdccccccccccccccccccccccccccccccccccccccccccccccw4cccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz53333333333333333333333333333333333333333333333kvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-ZcxZzCCARz7ts6BiHhuKwvtY2ZHPs8Ar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613966,"id":"chatcmpl-ZcxZzCCARz7ts6BiHhuKwvtY2ZHPs8Ar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798613966,"id":"chatcmpl-ZcxZzCCARz7ts6BiHhuKwvtY2ZHPs8Ar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-ZcxZzCCARz7ts6BiHhuKwvtY2ZHPs8Ar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-ZcxZzCCARz7ts6BiHhuKwvtY2ZHPs8Ar","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":33.764,"prompt_per_token_ms":0.10518380062305296,"prompt_per_second":9507.167397227817,"predicted_n":3,"predicted_ms":9.008,"predicted_per_token_ms":3.0026666666666664,"predicted_per_second":333.03730017761995}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qdccccccccccccccccccccccccccccccccccccccccccccccw4cccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz53333333333333333333333333333333333333333333333kvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-vwFnrwru7WmPsK7sQHCk4zpi6SMiDpU1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613966,"id":"chatcmpl-vwFnrwru7WmPsK7sQHCk4zpi6SMiDpU1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798613966,"id":"chatcmpl-vwFnrwru7WmPsK7sQHCk4zpi6SMiDpU1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-vwFnrwru7WmPsK7sQHCk4zpi6SMiDpU1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-vwFnrwru7WmPsK7sQHCk4zpi6SMiDpU1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":34.589,"prompt_per_token_ms":34.589,"prompt_per_second":28.910925438723293,"predicted_n":3,"predicted_ms":6.813,"predicted_per_token_ms":2.271,"predicted_per_second":440.33465433729634}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t### more"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-jTGPFhFEuBBsDcd2hepFKOv82d5oBQG9","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":32.567,"prompt_per_token_ms":0.10145482866043613,"prompt_per_second":9856.603310099179,"predicted_n":5,"predicted_ms":12.203,"predicted_per_token_ms":2.4406,"predicted_per_second":409.7353109891011}}'
- stopcheck:
    cells: [tag-start-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-RvoFRlfJJXfVVdUbnRFzkO0B4xCErECi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.425,"prompt_per_token_ms":1.425,"prompt_per_second":701.7543859649122,"predicted_n":3,"predicted_ms":1.887,"predicted_per_token_ms":0.629,"predicted_per_second":1589.825119236884}}'
- stopcheck:
    cells: [tag-start-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-MqwRGnL1NqAoduqk27el3JWTUapR70JR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t###"}}],"created":1798613966,"id":"chatcmpl-MqwRGnL1NqAoduqk27el3JWTUapR70JR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613966,"id":"chatcmpl-MqwRGnL1NqAoduqk27el3JWTUapR70JR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-MqwRGnL1NqAoduqk27el3JWTUapR70JR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-MqwRGnL1NqAoduqk27el3JWTUapR70JR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.395,"prompt_per_token_ms":1.395,"prompt_per_second":716.8458781362007,"predicted_n":5,"predicted_ms":9.88,"predicted_per_token_ms":1.9760000000000002,"predicted_per_second":506.0728744939271}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-abksFF5LYraQA2N2tOR8SLBzTPYEAk2n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-abksFF5LYraQA2N2tOR8SLBzTPYEAk2n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-abksFF5LYraQA2N2tOR8SLBzTPYEAk2n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.901,"prompt_per_token_ms":26.901,"prompt_per_second":37.17333928106762,"predicted_n":3,"predicted_ms":9.055,"predicted_per_token_ms":3.018333333333333,"predicted_per_second":331.3086692435119}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qnhlccccccccccccccccccccccccccccccccccccccccccccwskmcccccccccccccccccccccccccccccccccccccccccccc2c3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3ng33333333333333333333333333333333333333333333krlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"###"}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-cgOYbDQX2jUivhbqWSFaif22kENnKuv0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":70.114,"prompt_per_token_ms":0.21842367601246107,"prompt_per_second":4578.258265111104,"predicted_n":5,"predicted_ms":11.562,"predicted_per_token_ms":2.3124,"predicted_per_second":432.45113302196853}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qnhlccccccccccccccccccccccccccccccccccccccccccccwskmcccccccccccccccccccccccccccccccccccccccccccc2c3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3ng33333333333333333333333333333333333333333333krlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-J3EOIEuqursrfZGiBq1kXPzRvWc15n9L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613967,"id":"chatcmpl-J3EOIEuqursrfZGiBq1kXPzRvWc15n9L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613967,"id":"chatcmpl-J3EOIEuqursrfZGiBq1kXPzRvWc15n9L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-J3EOIEuqursrfZGiBq1kXPzRvWc15n9L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-J3EOIEuqursrfZGiBq1kXPzRvWc15n9L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.753,"prompt_per_token_ms":1.753,"prompt_per_second":570.4506560182544,"predicted_n":3,"predicted_ms":3.067,"predicted_per_token_ms":1.0223333333333333,"predicted_per_second":978.15454841865}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nzzzlccccccccccccccccccccccccccccccccccccccccccxsnnnmccccccccccccccccccccccccccccccccccccccccccocwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3uuug333333333333333333333333333333333333333333nrzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t#"}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-Y31SFHBSnYq2GsVASTjA8uWN4tfVDqtP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":70.012,"prompt_per_token_ms":0.21810591900311527,"prompt_per_second":4584.928298006056,"predicted_n":7,"predicted_ms":13.533,"predicted_per_token_ms":1.9332857142857143,"predicted_per_second":517.2541195595951}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nzzzlccccccccccccccccccccccccccccccccccccccccccxsnnnmccccccccccccccccccccccccccccccccccccccccccocwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3uuug333333333333333333333333333333333333333333nrzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-8v8FfDTM3DMyy6YQA5jeyUKaCRH8a1bc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-8v8FfDTM3DMyy6YQA5jeyUKaCRH8a1bc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-8v8FfDTM3DMyy6YQA5jeyUKaCRH8a1bc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.955,"prompt_per_token_ms":0.955,"prompt_per_second":1047.1204188481677,"predicted_n":5,"predicted_ms":5.91,"predicted_per_token_ms":1.182,"predicted_per_second":846.0236886632824}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nrlccccccccccccccccccccccccccccccccccccccccccccxsqmccccccccccccccccccccccccccccccccccccccccccccocuirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tvxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3rg33333333333333333333333333333333333333333333nrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-84fphY3frLT1Tt8bOnGxQLqC3ktCoqDe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<tAAA"}}],"created":1798613967,"id":"chatcmpl-84fphY3frLT1Tt8bOnGxQLqC3ktCoqDe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613967,"id":"chatcmpl-84fphY3frLT1Tt8bOnGxQLqC3ktCoqDe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-84fphY3frLT1Tt8bOnGxQLqC3ktCoqDe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-84fphY3frLT1Tt8bOnGxQLqC3ktCoqDe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.616,"prompt_per_token_ms":0.06733956386292834,"prompt_per_second":14850.111028867506,"predicted_n":5,"predicted_ms":3.409,"predicted_per_token_ms":0.6818,"predicted_per_second":1466.7057788207685}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["AAA"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nrlccccccccccccccccccccccccccccccccccccccccccccxsqmccccccccccccccccccccccccccccccccccccccccccccocuirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tvxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3rg33333333333333333333333333333333333333333333nrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613967,"id":"chatcmpl-8OMcehY6uR1oQyiTADN0CvnLIsqBi2NQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613967,"id":"chatcmpl-8OMcehY6uR1oQyiTADN0CvnLIsqBi2NQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613967,"id":"chatcmpl-8OMcehY6uR1oQyiTADN0CvnLIsqBi2NQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.273,"prompt_per_token_ms":1.273,"prompt_per_second":785.5459544383347,"predicted_n":3,"predicted_ms":1.721,"predicted_per_token_ms":0.5736666666666667,"predicted_per_second":1743.1725740848342}}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"Action: wait"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-vobMypAAULfrdT3S2QYp6icY9dnyS1vW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":27.003,"prompt_per_token_ms":0.08412149532710281,"prompt_per_second":11887.568047994668,"predicted_n":8,"predicted_ms":13.319,"predicted_per_token_ms":1.664875,"predicted_per_second":600.6456941211802}}'
- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ThK6D5dzIi4dAua6CZ3hJLYWEQO6gCr6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.514,"prompt_per_token_ms":2.514,"prompt_per_second":397.7724741447892,"predicted_n":3,"predicted_ms":12.533,"predicted_per_token_ms":4.177666666666666,"predicted_per_second":239.36806829968884}}'
- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Action"}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" wait"}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-WJMNlogy6Dl9OMe37dKArNqYpCsvCVZK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.417,"prompt_per_token_ms":1.417,"prompt_per_second":705.7163020465773,"predicted_n":8,"predicted_ms":5.35,"predicted_per_token_ms":0.66875,"predicted_per_second":1495.3271028037384}}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-g3gM7Pdd1xBVRqJCXYoaWKDSQOxFIlVP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-g3gM7Pdd1xBVRqJCXYoaWKDSQOxFIlVP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-g3gM7Pdd1xBVRqJCXYoaWKDSQOxFIlVP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.311,"prompt_per_token_ms":1.311,"prompt_per_second":762.7765064836003,"predicted_n":3,"predicted_ms":1.549,"predicted_per_token_ms":0.5163333333333333,"predicted_per_second":1936.733376371853}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker whole, stop-in-a-marker whole 0 many-stops, stop-in-a-marker whole 0 list-order, limit-in-opening whole, limit-in-opening whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-uRSqTGr40HgKVsImyHtM4B4g7tSQabTv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":36.069,"prompt_per_token_ms":0.11236448598130842,"prompt_per_second":8899.609082591698,"predicted_n":8,"predicted_ms":20.796,"predicted_per_token_ms":2.5995,"predicted_per_second":384.6893633391037}}'
- stopcheck:
    cells: [stop-in-a-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IXa0ot8gSLrHjbGiOZbbX99hKmmyFinX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.366,"prompt_per_token_ms":1.366,"prompt_per_second":732.0644216691069,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [stop-in-a-marker whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pcwdf375db7Tb0rAX55jgqyy7WIqnVBX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":21.541,"prompt_per_token_ms":21.541,"prompt_per_second":46.42310013462699,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [stop-in-a-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["K]", "l>", "|>", "k>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613967,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vxTYwCdbxvCQSzOvzhj29VZbksNSoAdd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.487,"prompt_per_token_ms":1.487,"prompt_per_second":672.4949562878278,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [stop-in-a-marker stream, limit-in-opening stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"We"}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" two"}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-j3b0sUQK93tG0JOMBcuOk0U43P99QepW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.155,"prompt_per_token_ms":1.155,"prompt_per_second":865.8008658008658,"predicted_n":8,"predicted_ms":40.89,"predicted_per_token_ms":5.11125,"predicted_per_second":195.64685742235264}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-hMQiUd6nTK7hQDjJv13CokXC667YJV0c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.339,"prompt_per_token_ms":1.339,"prompt_per_second":746.8259895444362,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-hMQiUd6nTK7hQDjJv13CokXC667YJV0c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-hMQiUd6nTK7hQDjJv13CokXC667YJV0c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.339,"prompt_per_token_ms":1.339,"prompt_per_second":746.8259895444362,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-0bynY4Aj6kacmrGCIi2XwnUTB8aPXj0I","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":25.792,"prompt_per_token_ms":0.0806,"prompt_per_second":12406.947890818858,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [limit-in-opening whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798613966,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wfIWOw3GUcd6u7Y46I36JRBFDprRUYak","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.356,"prompt_per_token_ms":1.356,"prompt_per_second":737.4631268436577,"predicted_n":8,"predicted_ms":48.203,"predicted_per_token_ms":6.025375,"predicted_per_second":165.96477397672342}}'
- stopcheck:
    cells: [limit-in-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613966,"id":"chatcmpl-eu2UyQuzeNituohbdob0cIj2R3VydwgQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613966,"id":"chatcmpl-eu2UyQuzeNituohbdob0cIj2R3VydwgQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613966,"id":"chatcmpl-eu2UyQuzeNituohbdob0cIj2R3VydwgQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.85,"prompt_per_token_ms":0.85,"prompt_per_second":1176.4705882352941,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

...
