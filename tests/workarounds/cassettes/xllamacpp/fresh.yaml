# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T06:59:34Z', release: 4}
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
      backing: {held-text-lost: 1}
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-4LbafltxPSWGB7pvPOKZhI5x0ciI1vdd","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":87.454,"prompt_per_token_ms":0.27244236760124607,"prompt_per_second":3670.501063416196,"predicted_n":4,"predicted_ms":8.03,"predicted_per_token_ms":2.6766666666666663,"predicted_per_second":373.5990037359901}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-1W6D2Gk6FqoyzDGHKbpRufDcZgIpw2WM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.799,"prompt_per_token_ms":5.799,"prompt_per_second":172.4435247456458,"predicted_n":4,"predicted_ms":2.765,"predicted_per_token_ms":0.9216666666666667,"predicted_per_second":1084.99095840868}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-M9q0BoCyQMPJwzaoF5K562DIS6ItELHH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.196,"prompt_per_token_ms":1.196,"prompt_per_second":836.1204013377927,"predicted_n":4,"predicted_ms":1.726,"predicted_per_token_ms":0.5753333333333334,"predicted_per_second":1738.1228273464658}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-w1CQNC3KoerspmksIK6zNeHbJ8YF0lVy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.221,"prompt_per_token_ms":1.221,"prompt_per_second":819.000819000819,"predicted_n":4,"predicted_ms":2.634,"predicted_per_token_ms":0.878,"predicted_per_second":1138.9521640091116}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-sErlFU3RW2Nm5JLFP3qIyZSvVS4Mmo3Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.666,"prompt_per_token_ms":2.666,"prompt_per_second":375.0937734433609,"predicted_n":4,"predicted_ms":4.289,"predicted_per_token_ms":1.4296666666666666,"predicted_per_second":699.4637444625788}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"From"}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-XVMNgMh9fZKO47jptPfq8OR45o7J3uDb","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.726,"prompt_per_token_ms":0.726,"prompt_per_second":1377.4104683195592,"predicted_n":7,"predicted_ms":1.695,"predicted_per_token_ms":0.28250000000000003,"predicted_per_second":3539.8230088495575}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nFrom now"}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-dAwi1glOqS7GeibtLmENsLrw2REYvyzR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.334,"prompt_per_token_ms":1.334,"prompt_per_second":749.6251874062968,"predicted_n":7,"predicted_ms":2.623,"predicted_per_token_ms":0.4371666666666667,"predicted_per_second":2287.457110179184}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-DDptKZ2tos3yFmXson6WDrAVLlJb6goK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.144,"prompt_per_token_ms":0.07521495327102803,"prompt_per_second":13295.228628230618,"predicted_n":4,"predicted_ms":2.692,"predicted_per_token_ms":0.8973333333333334,"predicted_per_second":1114.413075780089}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-UzRbdz4cvYNfuMotd81G4BkUbnEgmhko","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.64,"prompt_per_token_ms":0.64,"prompt_per_second":1562.5,"predicted_n":4,"predicted_ms":20.858,"predicted_per_token_ms":6.9526666666666666,"predicted_per_second":143.8297056285358}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-JqRnoLqEogYgpcKgdFq7udEndnQzlQx1","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.644,"prompt_per_token_ms":1.644,"prompt_per_second":608.272506082725,"predicted_n":4,"predicted_ms":6.761,"predicted_per_token_ms":2.2536666666666667,"predicted_per_second":443.7213429965981}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-HC2apwA7ePfXU5VDgi7kT6qCZJtw3MV2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":87.369,"prompt_per_token_ms":0.27217757009345794,"prompt_per_second":3674.072039281667,"predicted_n":5,"predicted_ms":9.344,"predicted_per_token_ms":2.336,"predicted_per_second":428.082191780822}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-6rGps1lgu3KLry8ihLFC7VmuRtbMGDJe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.003,"prompt_per_token_ms":1.003,"prompt_per_second":997.0089730807579,"predicted_n":5,"predicted_ms":8.73,"predicted_per_token_ms":2.1825,"predicted_per_second":458.19014891179836}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-nXoFUELuf3ONeMCItr4f4oQFwqucXe0L","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.148,"prompt_per_token_ms":1.148,"prompt_per_second":871.0801393728224,"predicted_n":5,"predicted_ms":3.193,"predicted_per_token_ms":0.79825,"predicted_per_second":1252.740369558409}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-Rg6wy7BPwhfV6QaycOIDhOoCVUUxOQpk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.9,"prompt_per_token_ms":0.9,"prompt_per_second":1111.111111111111,"predicted_n":5,"predicted_ms":2.1,"predicted_per_token_ms":0.525,"predicted_per_second":1904.7619047619046}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-rqe8dJ6kQNuI3z9mtFxZHigfqVZJAZpe","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.606,"prompt_per_token_ms":2.606,"prompt_per_second":383.7298541826554,"predicted_n":5,"predicted_ms":5.525,"predicted_per_token_ms":1.38125,"predicted_per_second":723.9819004524886}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-1glC6jnIFxguVyOt7LLEq1K4vlJY9PsS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":20.185,"prompt_per_token_ms":20.185,"prompt_per_second":49.54173891503592,"predicted_n":5,"predicted_ms":4.081,"predicted_per_token_ms":1.02025,"predicted_per_second":980.1519235481499}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-oLtwKjdZchqGiY3peQR0l7oVmyxRnYQc","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.407,"prompt_per_token_ms":0.407,"prompt_per_second":2457.002457002457,"predicted_n":5,"predicted_ms":1.909,"predicted_per_token_ms":0.47725,"predicted_per_second":2095.3378732320584}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-wi3KcHU9wLngYXIdaXzEbjbOVqzJLAa0","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":20.122,"prompt_per_token_ms":0.06268535825545171,"prompt_per_second":15952.688599542787,"predicted_n":5,"predicted_ms":4.216,"predicted_per_token_ms":1.054,"predicted_per_second":948.7666034155598}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-gkyuBP2SDsFDRqr0NByQvi4J9wnJVSDR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.919,"prompt_per_token_ms":0.919,"prompt_per_second":1088.139281828074,"predicted_n":5,"predicted_ms":2.364,"predicted_per_token_ms":0.591,"predicted_per_second":1692.0473773265653}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" y"}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-U28eLQppFIUKatt0rPXFgd1xZ1qrEdnV","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.309,"prompt_per_token_ms":22.309,"prompt_per_second":44.82495853691335,"predicted_n":7,"predicted_ms":4.818,"predicted_per_token_ms":0.8029999999999999,"predicted_per_second":1245.3300124533002}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `` y"}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-ZbP7Y0ford8M5vAtjH81KKBohlMUovOg","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.838,"prompt_per_token_ms":4.838,"prompt_per_second":206.69698222405952,"predicted_n":7,"predicted_ms":2.093,"predicted_per_token_ms":0.34883333333333333,"predicted_per_second":2866.698518872432}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-5iCpMBCaSkX2ssu7cVHqnRMIhKhuyD64","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":20}},"timings":{"cache_n":20,"prompt_n":318,"prompt_ms":22.331,"prompt_per_token_ms":0.07022327044025158,"prompt_per_second":14240.29376203484,"predicted_n":5,"predicted_ms":3.464,"predicted_per_token_ms":0.866,"predicted_per_second":1154.7344110854503}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-77f64MOelN0KQmJWwUnGs9BDYzPVs21y","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.489,"prompt_per_token_ms":0.489,"prompt_per_second":2044.9897750511248,"predicted_n":5,"predicted_ms":1.157,"predicted_per_token_ms":0.28925,"predicted_per_second":3457.216940363008}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-Dudr27gd7VvK1qfXI21ewkBw9gZ2Ra9n","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.557,"prompt_per_token_ms":0.557,"prompt_per_second":1795.3321364452422,"predicted_n":5,"predicted_ms":1.08,"predicted_per_token_ms":0.27,"predicted_per_second":3703.7037037037035}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-JX7XdgDaZipcM9EgB7gstN5soA9j53eJ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":46.064,"prompt_per_token_ms":0.14350155763239875,"prompt_per_second":6968.565474122959,"predicted_n":6,"predicted_ms":3.368,"predicted_per_token_ms":0.6736,"predicted_per_second":1484.560570071259}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-hSpHg31QhfUkBaIpHBf8mH1QWvrlMQj5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.171,"prompt_per_token_ms":1.171,"prompt_per_second":853.9709649871904,"predicted_n":6,"predicted_ms":8.412,"predicted_per_token_ms":1.6824000000000001,"predicted_per_second":594.3889681407512}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-REcvGUuRnKSUrmJtEFs6BNfyVxYcLBNn","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.02,"prompt_per_token_ms":4.02,"prompt_per_second":248.75621890547265,"predicted_n":6,"predicted_ms":4.1,"predicted_per_token_ms":0.82,"predicted_per_second":1219.5121951219514}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" --"}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-DQ5ObNdTkLntPRqYcezk4mRF5HMJUc51","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.388,"prompt_per_token_ms":1.388,"prompt_per_second":720.4610951008646,"predicted_n":6,"predicted_ms":2.806,"predicted_per_token_ms":0.5612,"predicted_per_second":1781.895937277263}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EnnVqN2MDC3PjmZXCmniJAcJOPDHlvlP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":45.949,"prompt_per_token_ms":0.14314330218068536,"prompt_per_second":6986.0062242921495,"predicted_n":5,"predicted_ms":2.797,"predicted_per_token_ms":0.69925,"predicted_per_second":1430.1036825169824}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YapwXztQWefMjr8bq6PeEgCNxT0OQZEP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.926,"prompt_per_token_ms":0.926,"prompt_per_second":1079.913606911447,"predicted_n":5,"predicted_ms":7.512,"predicted_per_token_ms":1.878,"predicted_per_second":532.4813631522896}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-plAQD0LlRo4we0vnDo00f8xyRyahGAeP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.597,"prompt_per_token_ms":0.07662616822429907,"prompt_per_second":13050.371996584947,"predicted_n":6,"predicted_ms":27.009,"predicted_per_token_ms":5.4018,"predicted_per_second":185.12347735939872}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YgOQ16qRZWR6KgF5c6XgOeynQQVrlnie","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.861,"prompt_per_token_ms":0.861,"prompt_per_second":1161.4401858304298,"predicted_n":2,"predicted_ms":4.384,"predicted_per_token_ms":4.384,"predicted_per_second":228.10218978102188}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;DBC now"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EYVEpZILQlmWVqUEM4TAJkRTi15ljiy5","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.129,"prompt_per_token_ms":0.07516822429906543,"prompt_per_second":13303.49372124829,"predicted_n":5,"predicted_ms":2.838,"predicted_per_token_ms":0.7095,"predicted_per_second":1409.4432699083861}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-lADPFTnC2YMPqtBp4wZfg4DzVxvV6iWx","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.735,"prompt_per_token_ms":0.735,"prompt_per_second":1360.544217687075,"predicted_n":2,"predicted_ms":0.322,"predicted_per_token_ms":0.322,"predicted_per_second":3105.590062111801}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-aMSzyXpL9N4lZR7vmZQQOzAjwB2x8erd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.614,"prompt_per_token_ms":0.614,"prompt_per_second":1628.6644951140065,"predicted_n":2,"predicted_ms":0.312,"predicted_per_token_ms":0.312,"predicted_per_second":3205.128205128205}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"PayBECD now"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-zLfAMyJ0oa9YasbFpQvM44BAvPose8Hl","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":23.233,"prompt_per_token_ms":0.072603125,"prompt_per_second":13773.511815090604,"predicted_n":5,"predicted_ms":1.655,"predicted_per_token_ms":0.41375,"predicted_per_second":2416.918429003021}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pYRtt1usamv2K1PRmF3ymORacLhTvxHr","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.525,"prompt_per_token_ms":0.525,"prompt_per_second":1904.7619047619046,"predicted_n":2,"predicted_ms":0.31,"predicted_per_token_ms":0.31,"predicted_per_second":3225.8064516129034}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-ihr0obeCRzU4lZVjXpl86ReVREeWJPiM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.426,"prompt_per_token_ms":1.426,"prompt_per_second":701.2622720897616,"predicted_n":5,"predicted_ms":2.681,"predicted_per_token_ms":0.67025,"predicted_per_second":1491.9806042521448}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-ppicHVCDOQ7PgBumKc110wC0Z2ruZ02Q","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.139,"prompt_per_token_ms":3.139,"prompt_per_second":318.57279388340237,"predicted_n":5,"predicted_ms":3.452,"predicted_per_token_ms":0.863,"predicted_per_second":1158.7485515643104}}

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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613976,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-agVA1RyAAukdFJOdx0URoCWgcwH1HDcy\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":24.474,\"prompt_per_token_ms\":0.0762429906542056,\"prompt_per_second\":13115.959794067174,\"predicted_n\":6,\"predicted_ms\":29.965,\"predicted_per_token_ms\":5.993,\"predicted_per_second\":166.8613382279326}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613976,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-WAZxt6fbUipNWupPc5uNGkHzFDFFeyIX\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":0.978,\"prompt_per_token_ms\":0.978,\"prompt_per_second\":1022.4948875255624,\"predicted_n\":6,\"predicted_ms\":5.703,\"predicted_per_token_ms\":1.1406,\"predicted_per_second\":876.731544800982}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613977,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-y9icQF6Bh7PDN9Qj7h8y7h2G1TV29TV0\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":22.734,\"prompt_per_token_ms\":0.07082242990654206,\"prompt_per_second\":14119.820533122194,\"predicted_n\":5,\"predicted_ms\":3.587,\"predicted_per_token_ms\":0.89675,\"predicted_per_second\":1115.137998327293}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613977,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-0nM29B3nMVpOTCEnzj1rW63u2UNn6LUK\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":0.756,\"prompt_per_token_ms\":0.756,\"prompt_per_second\":1322.7513227513227,\"predicted_n\":5,\"predicted_ms\":1.206,\"predicted_per_token_ms\":0.3015,\"predicted_per_second\":3316.749585406302}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613977,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":18}},\"id\":\"chatcmpl-grl4x0CKZXcpypJLa60fZLOT5V0SeRfS\",\"timings\":{\"cache_n\":18,\"prompt_n\":320,\"prompt_ms\":23.653,\"prompt_per_token_ms\":0.073915625,\"prompt_per_second\":13528.939246607197,\"predicted_n\":8,\"predicted_ms\":23.337,\"predicted_per_token_ms\":3.3338571428571426,\"predicted_per_second\":299.95286454985643}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-78pmvXjT3r1EdzikkfzWWLKl5Z6Y1HxR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.57,"prompt_per_token_ms":0.57,"prompt_per_second":1754.3859649122808,"predicted_n":4,"predicted_ms":0.844,"predicted_per_token_ms":0.2813333333333333,"predicted_per_second":3554.5023696682465}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine STOPDCBA yes"}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-GEclhTIqLrKh3Wsdtg0A6jc3va8xEK05","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.459,"prompt_per_token_ms":0.06061993769470405,"prompt_per_second":16496.222827483427,"predicted_n":6,"predicted_ms":3.162,"predicted_per_token_ms":0.6324,"predicted_per_second":1581.2776723592663}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-FjgpkfATB9jQW7gX60HdPFXDMp40NR8d","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.573,"prompt_per_token_ms":0.573,"prompt_per_second":1745.2006980802794,"predicted_n":3,"predicted_ms":0.595,"predicted_per_token_ms":0.2975,"predicted_per_second":3361.3445378151264}}'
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798613977,\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":10,\"prompt_tokens\":338,\"total_tokens\":348,\"prompt_tokens_details\":{\"cached_tokens\":18}},\"id\":\"chatcmpl-3zuPWQeCgPjFkMM0uL3X9OxEW5YJttmH\",\"timings\":{\"cache_n\":18,\"prompt_n\":320,\"prompt_ms\":19.67,\"prompt_per_token_ms\":0.06146875,\"prompt_per_second\":16268.429079816979,\"predicted_n\":10,\"predicted_ms\":8.851,\"predicted_per_token_ms\":0.9834444444444446,\"predicted_per_second\":1016.8342560162693}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-hhvVjFyWjksDyy7Ya0oUsZCU2oXE5Ezc","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.518,"prompt_per_token_ms":0.518,"prompt_per_second":1930.5019305019305,"predicted_n":6,"predicted_ms":2.564,"predicted_per_token_ms":0.5128,"predicted_per_second":1950.0780031201248}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine CDABKJHG yes"}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-czstXJgYa29RANM8YgQxRfb4dtxpGZVb","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":23.227,"prompt_per_token_ms":0.072584375,"prompt_per_second":13777.069789469151,"predicted_n":6,"predicted_ms":27.096,"predicted_per_token_ms":5.4192,"predicted_per_second":184.52908178328903}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-emxAgtgTTjRd9vmh9liIzWjwehCbk2JV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.738,"prompt_per_token_ms":0.738,"prompt_per_second":1355.0135501355014,"predicted_n":3,"predicted_ms":0.972,"predicted_per_token_ms":0.486,"predicted_per_second":2057.61316872428}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ST\"}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"OP\U0001F642\"}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798613976,\"id\":\"chatcmpl-Xjsp71yBNUeFkUVZYCainaCaSzIwKOrb\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":5.378,\"prompt_per_token_ms\":5.378,\"prompt_per_second\":185.9427296392711,\"predicted_n\":6,\"predicted_ms\":3.888,\"predicted_per_token_ms\":0.7776,\"predicted_per_second\":1286.008230452675}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" STOP\U0001F642\"}}],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798613976,\"id\":\"chatcmpl-IVYjrKFk1OE4znUrHh8fCCWXRDmsVjoN\",\"model\":\"scripted\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":0.706,\"prompt_per_token_ms\":0.706,\"prompt_per_second\":1416.4305949008499,\"predicted_n\":6,\"predicted_ms\":3.104,\"predicted_per_token_ms\":0.6208,\"predicted_per_second\":1610.8247422680413}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶## more"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-sXbANOv0C7dDw1w1XTnU4LYFiKQdRZJh","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":26.708,"prompt_per_token_ms":0.083202492211838,"prompt_per_second":12018.870750336977,"predicted_n":5,"predicted_ms":2.78,"predicted_per_token_ms":0.695,"predicted_per_second":1438.8489208633096}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QcEL8Y4rX3Fn507OzQLVTqEPjlJxhThh","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.199,"prompt_per_token_ms":1.199,"prompt_per_second":834.0283569641367,"predicted_n":3,"predicted_ms":1.042,"predicted_per_token_ms":0.521,"predicted_per_second":1919.3857965451054}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶##"}}],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-MobJDIpz5BgV0CjIh9kXSO6iVTkear6S","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.275,"prompt_per_token_ms":1.275,"prompt_per_second":784.3137254901961,"predicted_n":5,"predicted_ms":2.299,"predicted_per_token_ms":0.57475,"predicted_per_second":1739.8869073510223}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-SO5dc4LrQCoHAvZ3bTmqpffQzVf2H7A9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798613976,"id":"chatcmpl-SO5dc4LrQCoHAvZ3bTmqpffQzVf2H7A9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶"}}],"created":1798613976,"id":"chatcmpl-SO5dc4LrQCoHAvZ3bTmqpffQzVf2H7A9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.672,"prompt_per_token_ms":0.672,"prompt_per_second":1488.095238095238,"predicted_n":3,"predicted_ms":2.369,"predicted_per_token_ms":1.1845,"predicted_per_second":844.2380751371886}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-SO5dc4LrQCoHAvZ3bTmqpffQzVf2H7A9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-SO5dc4LrQCoHAvZ3bTmqpffQzVf2H7A9","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.672,"prompt_per_token_ms":0.672,"prompt_per_second":1488.095238095238,"predicted_n":3,"predicted_ms":2.369,"predicted_per_token_ms":1.1845,"predicted_per_second":844.2380751371886}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":519,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-59kTIlOkkAUFyjPyNT0RpiEPYMkVXreE","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.566,"prompt_per_token_ms":0.07652959501557632,"prompt_per_second":13066.840348449075,"predicted_n":8,"predicted_ms":28.951,"predicted_per_token_ms":4.135857142857143,"predicted_per_second":241.78784843356016}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-oZeiqFVC56Z7dU8fhdFzCAj0ZvBRQfXH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.071,"prompt_per_token_ms":1.071,"prompt_per_second":933.7068160597573,"predicted_n":5,"predicted_ms":1.804,"predicted_per_token_ms":0.451,"predicted_per_second":2217.294900221729}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":520,"token":"###","bytes":[35,35,35],"logprob":0.0,"top_logprobs":[{"id":520,"token":"###","bytes":[35,35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-AJwk01Yrtk8zB8Cll81VobFB7fR6bpw2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":21.676,"prompt_per_token_ms":0.06752647975077881,"prompt_per_second":14809.005351540876,"predicted_n":7,"predicted_ms":3.296,"predicted_per_token_ms":0.5493333333333333,"predicted_per_second":1820.388349514563}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VOgitlkQRWEucSnFFpkVqBLTARd2rjXb","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.565,"prompt_per_token_ms":0.565,"prompt_per_second":1769.911504424779,"predicted_n":4,"predicted_ms":0.926,"predicted_per_token_ms":0.3086666666666667,"predicted_per_second":3239.740820734341}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5gl5mvEyBnt2NlrZKyEV62zxEQN2sJGV","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.597,"prompt_per_token_ms":0.07662616822429907,"prompt_per_second":13050.371996584947,"predicted_n":9,"predicted_ms":4.487,"predicted_per_token_ms":0.560875,"predicted_per_second":1782.9284599955427}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vGIVFVBPzEesdV9Akui9aSikgVvneHMz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.646,"prompt_per_token_ms":0.646,"prompt_per_second":1547.9876160990711,"predicted_n":6,"predicted_ms":6.535,"predicted_per_token_ms":1.307,"predicted_per_second":765.1109410864575}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blueFFF cyan pink"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":70,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":70,"token":"F","bytes":[70],"logprob":0.0}]},{"id":537,"token":"FF","bytes":[70,70],"logprob":0.0,"top_logprobs":[{"id":537,"token":"FF","bytes":[70,70],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-8gO1LfuXKZJHYVtnGt82os3FS3EjElL1","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":23.232,"prompt_per_token_ms":0.0730566037735849,"prompt_per_second":13688.01652892562,"predicted_n":8,"predicted_ms":28.469,"predicted_per_token_ms":4.067,"predicted_per_second":245.88148512417013}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-av4rgu1u5Hpds3va3D0OB6OIybgQur8e","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.856,"prompt_per_token_ms":0.856,"prompt_per_second":1168.2242990654206,"predicted_n":5,"predicted_ms":5.682,"predicted_per_token_ms":1.4205,"predicted_per_second":703.9774727208729}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"},"logprobs":{"content":[{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"},"logprobs":{"content":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":519,"token":"##","bytes":[35,35],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cyan"},"logprobs":{"content":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pink"},"logprobs":{"content":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":513,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-H2AF6FFC1X6OF1dea1ewfG2QPBicAZfC","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.382,"prompt_per_token_ms":1.382,"prompt_per_second":723.589001447178,"predicted_n":8,"predicted_ms":5.511,"predicted_per_token_ms":0.7872857142857143,"predicted_per_second":1270.186898929414}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":547,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-MM4HtLJ6xfBSFob8il9fSYoFO3hXo8nK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.634,"prompt_per_token_ms":1.634,"prompt_per_second":611.9951040391677,"predicted_n":5,"predicted_ms":4.34,"predicted_per_token_ms":1.085,"predicted_per_second":921.6589861751153}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then\nQ: more"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":81,"token":"Q","bytes":[81],"logprob":0.0,"top_logprobs":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-pvzFvPbDj4zKltbc5QW3GIft2PkmWOqa","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.327,"prompt_per_token_ms":0.07578504672897197,"prompt_per_second":13195.215192995434,"predicted_n":10,"predicted_ms":9.601,"predicted_per_token_ms":1.0667777777777778,"predicted_per_second":937.4023539214664}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-6k9RNa77D5JxvUZ27U77iPUlGLEfTfCg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.344,"prompt_per_token_ms":4.344,"prompt_per_second":230.2025782688766,"predicted_n":8,"predicted_ms":6.56,"predicted_per_token_ms":0.937142857142857,"predicted_per_second":1067.0731707317073}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Q"},"logprobs":{"content":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0,"top_logprobs":[{"id":81,"token":"Q","bytes":[81],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-8AP50BROaPTjb1hA8KSE33RCZzdKJqUj","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.46,"prompt_per_token_ms":4.46,"prompt_per_second":224.2152466367713,"predicted_n":10,"predicted_ms":11.82,"predicted_per_token_ms":1.3133333333333335,"predicted_per_second":761.4213197969542}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWell"},"logprobs":{"content":[{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-p4LkaRrMqzBnApenqCDaTYKOmW6jwPqk","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":24.566,"prompt_per_token_ms":24.566,"prompt_per_second":40.70666775217781,"predicted_n":8,"predicted_ms":3.921,"predicted_per_token_ms":0.5601428571428572,"predicted_per_second":1785.2588625350677}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nQ:"},"logprobs":{"content":[{"id":491,"token":"\nQ:","bytes":[10,81,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nQ:","bytes":[10,81,58],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-KfCMB9HSJrhQbMJXKdgaD15Hdver6M9H","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":19.995,"prompt_per_token_ms":0.06228971962616823,"prompt_per_second":16054.013503375843,"predicted_n":8,"predicted_ms":4.584,"predicted_per_token_ms":0.6548571428571428,"predicted_per_second":1527.0506108202444}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWell"},"logprobs":{"content":[{"id":552,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-YuxZx1IO3WsQOri0sLpFfLEtvEm2Adro","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.707,"prompt_per_token_ms":1.707,"prompt_per_second":585.8230814294083,"predicted_n":6,"predicted_ms":7.788,"predicted_per_token_ms":1.5576,"predicted_per_second":642.0133538777607}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613976,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":509,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-H2u8nkBJebxQGMiL9pm84mjngrNGVZT2","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":28.554,"prompt_per_token_ms":0.08895327102803738,"prompt_per_second":11241.857533095188,"predicted_n":10,"predicted_ms":28.164,"predicted_per_token_ms":3.1293333333333333,"predicted_per_second":319.55688112484023}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":542,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"BWell"},"logprobs":{"content":[{"id":552,"token":"BWell","bytes":[66,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":552,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":514,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-0sbniw40uol3naGw5TOTGpBiyzZynAIK","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.551,"prompt_per_token_ms":0.551,"prompt_per_second":1814.8820326678765,"predicted_n":8,"predicted_ms":2.106,"predicted_per_token_ms":0.3008571428571428,"predicted_per_second":3323.8366571699908}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-6SVkpZBQUEU9RYB65Frg8ii3AopCZvHj","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.65,"prompt_per_token_ms":0.07679127725856698,"prompt_per_second":13022.312373225153,"predicted_n":3,"predicted_ms":2.013,"predicted_per_token_ms":1.0065,"predicted_per_second":993.5419771485346}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-jyHDpaXBEXmCxPiqzmretGm4H0ebdmcg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.936,"prompt_per_token_ms":0.936,"prompt_per_second":1068.3760683760684,"predicted_n":3,"predicted_ms":25.062,"predicted_per_token_ms":12.531,"predicted_per_second":79.80209081477935}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-6MGD1eh7O7jPzZKTe1r1qbXazTwnMJLE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-6MGD1eh7O7jPzZKTe1r1qbXazTwnMJLE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-6MGD1eh7O7jPzZKTe1r1qbXazTwnMJLE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.064,"prompt_per_token_ms":1.064,"prompt_per_second":939.8496240601503,"predicted_n":3,"predicted_ms":4.37,"predicted_per_token_ms":2.185,"predicted_per_second":457.66590389016017}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-I9vFGUDJMABVeGS4mWZW5vqJA3PHuWKl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-I9vFGUDJMABVeGS4mWZW5vqJA3PHuWKl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-I9vFGUDJMABVeGS4mWZW5vqJA3PHuWKl","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.605,"prompt_per_token_ms":0.605,"prompt_per_second":1652.892561983471,"predicted_n":3,"predicted_ms":0.565,"predicted_per_token_ms":0.2825,"predicted_per_second":3539.823008849558}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-UhJHdeelynPCzp4Om7sgnaxNkjZ8TeAy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613976,"id":"chatcmpl-UhJHdeelynPCzp4Om7sgnaxNkjZ8TeAy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798613976,"id":"chatcmpl-UhJHdeelynPCzp4Om7sgnaxNkjZ8TeAy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-UhJHdeelynPCzp4Om7sgnaxNkjZ8TeAy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-UhJHdeelynPCzp4Om7sgnaxNkjZ8TeAy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":26.612,"prompt_per_token_ms":0.08290342679127725,"prompt_per_second":12062.227566511348,"predicted_n":3,"predicted_ms":23.46,"predicted_per_token_ms":11.73,"predicted_per_second":85.25149190110827}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-yW4BdyoXQoPEFlJhZRHEWWXPIEaRo7Ob","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613976,"id":"chatcmpl-yW4BdyoXQoPEFlJhZRHEWWXPIEaRo7Ob","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798613976,"id":"chatcmpl-yW4BdyoXQoPEFlJhZRHEWWXPIEaRo7Ob","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-yW4BdyoXQoPEFlJhZRHEWWXPIEaRo7Ob","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-yW4BdyoXQoPEFlJhZRHEWWXPIEaRo7Ob","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.624,"prompt_per_token_ms":0.624,"prompt_per_second":1602.5641025641025,"predicted_n":3,"predicted_ms":2.028,"predicted_per_token_ms":1.014,"predicted_per_second":986.1932938856015}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t### more"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-fHNfS3sZn4NfP3Bu0v4LgmZaQXdLvPlR","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.879,"prompt_per_token_ms":0.07438940809968848,"prompt_per_second":13442.773985510281,"predicted_n":5,"predicted_ms":2.21,"predicted_per_token_ms":0.5525,"predicted_per_second":1809.9547511312217}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-9sahEts7KH1OZtKovNBXYvo3iFW9vVSR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.386,"prompt_per_token_ms":1.386,"prompt_per_second":721.5007215007215,"predicted_n":3,"predicted_ms":0.632,"predicted_per_token_ms":0.316,"predicted_per_second":3164.5569620253164}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-LUHDhqdb8dEZnFGXNYA7r6AZ9tS7Xras","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t###"}}],"created":1798613976,"id":"chatcmpl-LUHDhqdb8dEZnFGXNYA7r6AZ9tS7Xras","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613976,"id":"chatcmpl-LUHDhqdb8dEZnFGXNYA7r6AZ9tS7Xras","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-LUHDhqdb8dEZnFGXNYA7r6AZ9tS7Xras","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-LUHDhqdb8dEZnFGXNYA7r6AZ9tS7Xras","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.656,"prompt_per_token_ms":0.656,"prompt_per_second":1524.390243902439,"predicted_n":5,"predicted_ms":1.132,"predicted_per_token_ms":0.283,"predicted_per_second":3533.56890459364}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-crEFioD4zqlmSjxrl8OMYpRAxmsIU7pU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-crEFioD4zqlmSjxrl8OMYpRAxmsIU7pU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-crEFioD4zqlmSjxrl8OMYpRAxmsIU7pU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":24.268,"prompt_per_token_ms":24.268,"prompt_per_second":41.20652711389484,"predicted_n":3,"predicted_ms":1.932,"predicted_per_token_ms":0.966,"predicted_per_second":1035.1966873706006}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"###"}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-c9jSEvKYW2yEeratXrUFgsZ3BXVMbqEv","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":44.301,"prompt_per_token_ms":0.13800934579439253,"prompt_per_second":7245.886097379292,"predicted_n":5,"predicted_ms":5.594,"predicted_per_token_ms":1.3985,"predicted_per_second":715.0518412584912}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-Awm5akAe0WmmFbMWpMe3G9Uk9KeLhsNp","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798613977,"id":"chatcmpl-Awm5akAe0WmmFbMWpMe3G9Uk9KeLhsNp","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613977,"id":"chatcmpl-Awm5akAe0WmmFbMWpMe3G9Uk9KeLhsNp","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-Awm5akAe0WmmFbMWpMe3G9Uk9KeLhsNp","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-Awm5akAe0WmmFbMWpMe3G9Uk9KeLhsNp","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.712,"prompt_per_token_ms":0.712,"prompt_per_second":1404.4943820224719,"predicted_n":3,"predicted_ms":0.643,"predicted_per_token_ms":0.3215,"predicted_per_second":3110.4199066874025}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t#"}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-j6ZBrXUfHNNLQXgP00DyWTxHAVibJXHU","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":44.399,"prompt_per_token_ms":0.1383146417445483,"prompt_per_second":7229.892565147864,"predicted_n":7,"predicted_ms":6.496,"predicted_per_token_ms":1.0826666666666667,"predicted_per_second":923.6453201970444}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-9C53bYeySYG38bptwcUzvpFWkYaqGnB6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-9C53bYeySYG38bptwcUzvpFWkYaqGnB6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-9C53bYeySYG38bptwcUzvpFWkYaqGnB6","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.594,"prompt_per_token_ms":0.594,"prompt_per_second":1683.5016835016836,"predicted_n":5,"predicted_ms":1.227,"predicted_per_token_ms":0.30675,"predicted_per_second":3259.983700081499}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-DpQurniCz8XuvDt7YsaawmRXi6wXjuSE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<tAAA"}}],"created":1798613977,"id":"chatcmpl-DpQurniCz8XuvDt7YsaawmRXi6wXjuSE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613977,"id":"chatcmpl-DpQurniCz8XuvDt7YsaawmRXi6wXjuSE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-DpQurniCz8XuvDt7YsaawmRXi6wXjuSE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-DpQurniCz8XuvDt7YsaawmRXi6wXjuSE","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.078,"prompt_per_token_ms":0.07500934579439252,"prompt_per_second":13331.672065786195,"predicted_n":5,"predicted_ms":2.646,"predicted_per_token_ms":0.6615,"predicted_per_second":1511.7157974300833}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613977,"id":"chatcmpl-DBsACrFFURxqnJODbEqAOfgpRB5sBLMR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613977,"id":"chatcmpl-DBsACrFFURxqnJODbEqAOfgpRB5sBLMR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613977,"id":"chatcmpl-DBsACrFFURxqnJODbEqAOfgpRB5sBLMR","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.586,"prompt_per_token_ms":0.586,"prompt_per_second":1706.4846416382254,"predicted_n":3,"predicted_ms":1.403,"predicted_per_token_ms":0.7015,"predicted_per_second":1425.5167498218104}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"Action: wait"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-o83uAjebYMBxAXanKcgQ2PqDZQW0SSdZ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":24.347,"prompt_per_token_ms":0.07584735202492213,"prompt_per_second":13184.375898467983,"predicted_n":8,"predicted_ms":3.989,"predicted_per_token_ms":0.5698571428571428,"predicted_per_second":1754.8257708698923}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mNYPUYPMWxW5IeUjjYw7vDYmTGJ1KstM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.644,"prompt_per_token_ms":0.644,"prompt_per_second":1552.7950310559006,"predicted_n":3,"predicted_ms":24.925,"predicted_per_token_ms":12.4625,"predicted_per_second":80.2407221664995}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Action"}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" wait"}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-zhgsdiTeCSJutShqiGlvVHDcn4W46Siw","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.016,"prompt_per_token_ms":1.016,"prompt_per_second":984.251968503937,"predicted_n":8,"predicted_ms":9.659,"predicted_per_token_ms":1.379857142857143,"predicted_per_second":724.7127031783828}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-tmWldBifd6oq0gNO7ktXop0QwvOV4g01","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-tmWldBifd6oq0gNO7ktXop0QwvOV4g01","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-tmWldBifd6oq0gNO7ktXop0QwvOV4g01","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.587,"prompt_per_token_ms":0.587,"prompt_per_second":1703.5775127768316,"predicted_n":3,"predicted_ms":0.57,"predicted_per_token_ms":0.285,"predicted_per_second":3508.7719298245615}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-skBpAuuv8uje0ledoTMqfNAQ6srFkLJB","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":23.754,"prompt_per_token_ms":0.07400000000000001,"prompt_per_second":13513.513513513511,"predicted_n":8,"predicted_ms":3.312,"predicted_per_token_ms":0.47314285714285714,"predicted_per_second":2113.526570048309}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-y5wmW0UMEap0RpWtajgsF9CT4yoP241i","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.028,"prompt_per_token_ms":1.028,"prompt_per_second":972.7626459143969,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-jUJiwx4gx9gJiD5bD2g7G0skokMOQAXV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.201,"prompt_per_token_ms":1.201,"prompt_per_second":832.639467110741,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798613977,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-6tQM9bWhhbQlTjcTYSDOzvtaNLRdClSs","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.829,"prompt_per_token_ms":0.829,"prompt_per_second":1206.2726176115802,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"We"}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" two"}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-z95k7Pmo8fHoz5ZlYQmpxO4FeVc8nC1g","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.308,"prompt_per_token_ms":3.308,"prompt_per_second":302.2974607013301,"predicted_n":8,"predicted_ms":3.857,"predicted_per_token_ms":0.551,"predicted_per_second":1814.8820326678765}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-Tt4ZPDIipl1KYAzSxwawKCJQDJyM5MoW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.611,"prompt_per_token_ms":0.611,"prompt_per_second":1636.6612111292964,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-Tt4ZPDIipl1KYAzSxwawKCJQDJyM5MoW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-Tt4ZPDIipl1KYAzSxwawKCJQDJyM5MoW","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.611,"prompt_per_token_ms":0.611,"prompt_per_second":1636.6612111292964,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ezXlgCrPflHml0dfxxpMsaRFqjhUym95","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.55,"prompt_per_token_ms":0.55,"prompt_per_second":1818.181818181818,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798613976,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-M2gtiNdOwLi4SKUbViWAlhLfvEI8wtZp","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.863,"prompt_per_token_ms":0.863,"prompt_per_second":1158.7485515643104,"predicted_n":8,"predicted_ms":2.1,"predicted_per_token_ms":0.3,"predicted_per_second":3333.333333333333}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613976,"id":"chatcmpl-AkV4t8QPR2j8kySw0PEID90H5zgQPoOy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613976,"id":"chatcmpl-AkV4t8QPR2j8kySw0PEID90H5zgQPoOy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613976,"id":"chatcmpl-AkV4t8QPR2j8kySw0PEID90H5zgQPoOy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.554,"prompt_per_token_ms":0.554,"prompt_per_second":1805.0541516245485,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

...
