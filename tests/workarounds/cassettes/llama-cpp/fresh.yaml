# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:30:51Z', release: 4}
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
      fingerprint: e42d864994a9
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {logprobs-misaligned: 1}
    logprobs-after-held-newline whole 0 other-tokens:
      fingerprint: e42d864994a9
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      varies: {cell: logprobs-after-held-newline whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"logprobs-after-held-newline","emits":[{"bytes":"4869"},{"bytes":"20616c6c"},{"bytes":"0a"},{"bytes":"57656c6c"},{"bytes":"207468656e"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"206d6f7265"}],"stop":["\nUser:"],"observe":"logprobs"}'}
    logprobs-after-held-newline whole 0 stop-text:
      fingerprint: e42d864994a9
      recording: 0
      way: scripted
      stops:
      - [BDJFGC]
      varies: {cell: logprobs-after-held-newline whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"logprobs-after-held-newline","emits":[{"bytes":"4869"},{"bytes":"20616c6c"},{"bytes":"42"},{"bytes":"57466c6c"},{"bytes":"207468466e"},{"bytes":"42444a464743"},{"bytes":"206d6f4746"}],"stop":["BDJFGC"],"observe":"logprobs"}'}
    logprobs-after-held-newline stream:
      fingerprint: e42d864994a9
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {logprobs-misaligned: 2}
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
      varies: {cell: tag-start-alone stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-alone","emits":[{"bytes":"41"},{"bytes":"7468"}],"stop":[]}'}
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
      backing: {marker-leaked: 1}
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798612253,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-nkNQTa65Zn4YNXQcvKBxmyuOAbhPV6cC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":58.59,"prompt_per_token_ms":0.18252336448598133,"prompt_per_second":5478.750640040962,"predicted_n":4,"predicted_ms":64.005,"predicted_per_token_ms":16.00125,"predicted_per_second":62.49511756893993}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Dear Sam,\n"}}],"created":1798612253,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-znsjYiTAEpoLhLkk59f0XSOPdFEJaNHq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.29,"prompt_per_token_ms":1.29,"prompt_per_second":775.1937984496124,"predicted_n":4,"predicted_ms":2.364,"predicted_per_token_ms":0.591,"predicted_per_second":1692.0473773265653}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-f75RINLJtc2wMSliVHcwDfbSDJbjs3sv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.297,"prompt_per_token_ms":2.297,"prompt_per_second":435.35045711797994,"predicted_n":4,"predicted_ms":22.36,"predicted_per_token_ms":5.59,"predicted_per_second":178.89087656529517}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-posnWzlvGBRNiOvsZcZ6n4bqAScssmPN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.525,"prompt_per_token_ms":2.525,"prompt_per_second":396.03960396039605,"predicted_n":4,"predicted_ms":31.323,"predicted_per_token_ms":7.83075,"predicted_per_second":127.7016888548351}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-F4luSMrL1GnnrRCUy1dr3Lf4Ov2LVvgy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.89,"prompt_per_token_ms":1.89,"prompt_per_second":529.1005291005291,"predicted_n":4,"predicted_ms":18.799,"predicted_per_token_ms":4.69975,"predicted_per_second":212.77727538698866}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798612256,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"From"}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612257,"id":"chatcmpl-rvYGfjAlUmMqTyPDrLZlW0ahypphIw0Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.297,"prompt_per_token_ms":2.297,"prompt_per_second":435.35045711797994,"predicted_n":7,"predicted_ms":15.052,"predicted_per_token_ms":2.1502857142857144,"predicted_per_second":465.05447781025777}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Dear"}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nFrom now"}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612257,"id":"chatcmpl-otD2VUrWcAz6Vct6gkyB5RO6KYVHH1YA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.386,"prompt_per_token_ms":2.386,"prompt_per_second":419.1114836546521,"predicted_n":7,"predicted_ms":36.051,"predicted_per_token_ms":5.150142857142858,"predicted_per_second":194.1693711686222}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798612256,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798612256,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612257,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798612257,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612257,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612257,"id":"chatcmpl-Wbizx8csB6mNfH8XCrahGjG6s4CSlZtv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":42.23,"prompt_per_token_ms":0.13155763239875387,"prompt_per_second":7601.231352119346,"predicted_n":4,"predicted_ms":15.308,"predicted_per_token_ms":3.827,"predicted_per_second":261.30128037627384}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612257,"id":"chatcmpl-PFXCCxW5E3OmAILj7VojJ6O7ulCM4ANZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.768,"prompt_per_token_ms":10.768,"prompt_per_second":92.86775631500743,"predicted_n":4,"predicted_ms":17.268,"predicted_per_token_ms":4.317,"predicted_per_second":231.6423442205235}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DeaJ"}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" SaH"}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612257,"id":"chatcmpl-WbQjuEtbSPFSE0dJfJBzXGaw0Ew9d3R5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.292,"prompt_per_token_ms":1.292,"prompt_per_second":773.9938080495356,"predicted_n":4,"predicted_ms":12.676,"predicted_per_token_ms":3.169,"predicted_per_second":315.5569580309246}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798612253,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-V87OGg4PYh0wTTnyagfZfPShCBmBatJJ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":50.804,"prompt_per_token_ms":0.15826791277258567,"prompt_per_second":6318.400125974333,"predicted_n":5,"predicted_ms":19.927,"predicted_per_token_ms":3.9854,"predicted_per_second":250.91584282631604}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"x = 1 ``"}}],"created":1798612253,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-SkKmeqCUFe558DXiqkNvhlUqyvQbK1JS","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.325,"prompt_per_token_ms":1.325,"prompt_per_second":754.7169811320755,"predicted_n":5,"predicted_ms":11.637,"predicted_per_token_ms":2.3274,"predicted_per_second":429.6640027498496}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-7p9DuVOab3lyAoE0hCH7cPnf9bdGGSkx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.408,"prompt_per_token_ms":1.408,"prompt_per_second":710.2272727272727,"predicted_n":5,"predicted_ms":32.257,"predicted_per_token_ms":6.4514,"predicted_per_second":155.0051151688006}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-Icavg8FBLfuqgLvosrXGEJpnW2w2HMgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.258,"prompt_per_token_ms":8.258,"prompt_per_second":121.09469605231293,"predicted_n":5,"predicted_ms":34.346,"predicted_per_token_ms":6.869199999999999,"predicted_per_second":145.57735980900253}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612253,"id":"chatcmpl-EiodyHFNo8saYuuqgJBppoCaK85Z8bj0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.857,"prompt_per_token_ms":1.857,"prompt_per_second":538.5029617662897,"predicted_n":5,"predicted_ms":7.752,"predicted_per_token_ms":1.5504,"predicted_per_second":644.9948400412796}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-Wq4LsTElgJFA5rFd3OPvu35llJUgvyee","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.117,"prompt_per_token_ms":1.117,"prompt_per_second":895.2551477170994,"predicted_n":5,"predicted_ms":83.06,"predicted_per_token_ms":16.612000000000002,"predicted_per_second":60.197447628220566}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-PrisqE56BB39XXRmKQtTiaIDqi22HDLi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.979,"prompt_per_token_ms":10.979,"prompt_per_second":91.08297659167502,"predicted_n":5,"predicted_ms":23.335,"predicted_per_token_ms":4.667,"predicted_per_second":214.27040925648168}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-7whQO54WG7JKpE2bHFEUdSWF76NCCyCg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":70.965,"prompt_per_token_ms":0.2210747663551402,"prompt_per_second":4523.356584231664,"predicted_n":5,"predicted_ms":35.841,"predicted_per_token_ms":7.168200000000001,"predicted_per_second":139.50503613180436}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-LNndEXqAbUkKvLWjJCoJnWyqpasXLEqt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.473,"prompt_per_token_ms":1.473,"prompt_per_second":678.8866259334691,"predicted_n":5,"predicted_ms":12.186,"predicted_per_token_ms":2.4372,"predicted_per_second":410.3069095683571}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `"}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"`"}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" y"}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-KGj90pAZ6TMly1HELgIYcuj5atl2PQzO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.392,"prompt_per_token_ms":1.392,"prompt_per_second":718.3908045977012,"predicted_n":7,"predicted_ms":20.438,"predicted_per_token_ms":2.9197142857142855,"predicted_per_second":342.4992660730013}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" `` y"}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-eRo2uZ1EGi4Es4WJgLs4FRQsBOBS6SkU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.936,"prompt_per_token_ms":2.936,"prompt_per_second":340.59945504087193,"predicted_n":7,"predicted_ms":28.792,"predicted_per_token_ms":4.113142857142857,"predicted_per_second":243.12308974715194}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-ifkE16ZfYSGEw9Mnfpbh1e339LGzc6rw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":20}},"timings":{"cache_n":20,"prompt_n":318,"prompt_ms":57.737,"prompt_per_token_ms":0.18156289308176102,"prompt_per_second":5507.733342570622,"predicted_n":5,"predicted_ms":34.278,"predicted_per_token_ms":6.8556,"predicted_per_second":145.86615321780732}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-A8j0MFIrnvzJlAIRMefK03PP3MF3GtD5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.61,"prompt_per_token_ms":1.61,"prompt_per_second":621.1180124223603,"predicted_n":5,"predicted_ms":14.659,"predicted_per_token_ms":2.9318,"predicted_per_second":341.08738658844396}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" G"}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-0woXiaKn1BqfqzoH1mLkNed5VS7eJKBE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.416,"prompt_per_token_ms":1.416,"prompt_per_second":706.2146892655368,"predicted_n":5,"predicted_ms":16.215,"predicted_per_token_ms":3.243,"predicted_per_second":308.35646006783844}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-NSARYh1gFkyndS08qWuZCLx04ggBlQVF","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":92.074,"prompt_per_token_ms":0.28683489096573206,"prompt_per_second":3486.3262158698435,"predicted_n":6,"predicted_ms":88.495,"predicted_per_token_ms":14.749166666666667,"predicted_per_second":67.80044070286456}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Score: 9 --"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2uJT3GYvA6oaS8NhGvW5cW5vuF7Z6oWp","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.431,"prompt_per_token_ms":6.431,"prompt_per_second":155.49681231534754,"predicted_n":6,"predicted_ms":25.443,"predicted_per_token_ms":4.2405,"predicted_per_second":235.82124749439924}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-iOJERRGL2hQiZ0XuVTIJHmUqQz9Dtf0H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.548,"prompt_per_token_ms":6.548,"prompt_per_second":152.71838729383018,"predicted_n":6,"predicted_ms":41.883,"predicted_per_token_ms":6.9805,"predicted_per_second":143.2562137382709}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Score"}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 9"}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" --"}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-9tjj4UUehhPUviYihAOUEuXjiuX0RWas","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.975,"prompt_per_token_ms":1.975,"prompt_per_second":506.3291139240506,"predicted_n":6,"predicted_ms":48.192,"predicted_per_token_ms":8.032,"predicted_per_second":124.5019920318725}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-2Dgblcjg2tp9XgrG60C51iN0PvQpLmAt","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":60.868,"prompt_per_token_ms":0.18961993769470406,"prompt_per_second":5273.707038180982,"predicted_n":5,"predicted_ms":26.702,"predicted_per_token_ms":5.340400000000001,"predicted_per_second":187.25189124410153}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-BYHDckVI1WyXKMo5HiLMBlzz8xwOzZG7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.517,"prompt_per_token_ms":6.517,"prompt_per_second":153.44483658124904,"predicted_n":5,"predicted_ms":18.025,"predicted_per_token_ms":3.6049999999999995,"predicted_per_second":277.39251040221916}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;€ now"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-OFrenlKoad5Z2OMgQurFVY9FHlkGoJMq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":72.138,"prompt_per_token_ms":0.22472897196261685,"prompt_per_second":4449.804541295849,"predicted_n":6,"predicted_ms":110.659,"predicted_per_token_ms":18.443166666666666,"predicted_per_second":54.22062371790816}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2rkIEPg84TPGmMCCMCdVBoFQH3snuK80","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.464,"prompt_per_token_ms":2.464,"prompt_per_second":405.84415584415586,"predicted_n":2,"predicted_ms":4.46,"predicted_per_token_ms":2.23,"predicted_per_second":448.4304932735426}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay;DBC now"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7Gv7sIHWc2dzCLl28bpfOdMf2YoLMpAP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":74.258,"prompt_per_token_ms":0.2313333333333333,"prompt_per_second":4322.766570605188,"predicted_n":5,"predicted_ms":24.649,"predicted_per_token_ms":4.9298,"predicted_per_second":202.8479857195018}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4fTNeo1R9vAend4hzrVHTfPwIk5i2FhW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.555,"prompt_per_token_ms":2.555,"prompt_per_second":391.38943248532286,"predicted_n":2,"predicted_ms":1.869,"predicted_per_token_ms":0.9345,"predicted_per_second":1070.0909577314071}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pwaga3PtONAwMybYcV3VwGUU80huqiJL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.541,"prompt_per_token_ms":2.541,"prompt_per_second":393.5458480913027,"predicted_n":2,"predicted_ms":1.805,"predicted_per_token_ms":0.9025,"predicted_per_second":1108.03324099723}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"PayBECD now"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-0XiirkybqiuxAnMCRnYtPF5EVw6K2lpS","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":16.814,"prompt_per_token_ms":0.05254375,"prompt_per_second":19031.75924824551,"predicted_n":5,"predicted_ms":8.586,"predicted_per_token_ms":1.7172,"predicted_per_second":582.3433496389471}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Pay"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-FWxfbQ2a1g1edTze9pGnzKeSwrCo4gs9","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.863,"prompt_per_token_ms":1.863,"prompt_per_second":536.7686527106817,"predicted_n":2,"predicted_ms":1.21,"predicted_per_token_ms":0.605,"predicted_per_second":1652.892561983471}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-nYyhsQ624x1FU1FVgnwLcUTLvdTdTip5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.844,"prompt_per_token_ms":4.844,"prompt_per_second":206.44095788604457,"predicted_n":5,"predicted_ms":36.755,"predicted_per_token_ms":7.351000000000001,"predicted_per_second":136.035913481159}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pay"}}],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";€"}}],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-dwNqZcz3lQRBlyVG5HEAxXOyX3qclczN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.879,"prompt_per_token_ms":2.879,"prompt_per_second":347.34282737061477,"predicted_n":5,"predicted_ms":38.842,"predicted_per_token_ms":7.7684,"predicted_per_second":128.72663611554503}}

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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612254,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-oqJkZGt6uOffDcFpzTm4AYssO6Lwdcws\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":64.912,\"prompt_per_token_ms\":0.20221806853582555,\"prompt_per_second\":4945.15651959576,\"predicted_n\":6,\"predicted_ms\":115.024,\"predicted_per_token_ms\":19.170666666666666,\"predicted_per_second\":52.16302684657114}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612254,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-GpHH6kg2p2aaJbBwycpN6TeUMWadjaHg\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":9.809,\"prompt_per_token_ms\":9.809,\"prompt_per_second\":101.94719135487819,\"predicted_n\":6,\"predicted_ms\":30.003,\"predicted_per_token_ms\":5.0005,\"predicted_per_second\":199.98000199980004}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612257,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-xReWP3YkGf6kymcckBLfPacO3PLMQC6d\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":42.408,\"prompt_per_token_ms\":0.13211214953271028,\"prompt_per_second\":7569.326542161855,\"predicted_n\":5,\"predicted_ms\":32.267,\"predicted_per_token_ms\":6.4534,\"predicted_per_second\":154.95707688970154}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612257,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-Bn7DMZuF2PNur6NPddk2py1kTZgAqV5y\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.58,\"prompt_per_token_ms\":2.58,\"prompt_per_second\":387.5968992248062,\"predicted_n\":5,\"predicted_ms\":11.749,\"predicted_per_token_ms\":2.3498,\"predicted_per_second\":425.56813345816664}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612257,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-lBcnR1j1Oe7o1nihyGTaUWVXgPfNTare\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":59.727,\"prompt_per_token_ms\":0.18606542056074765,\"prompt_per_second\":5374.453764629063,\"predicted_n\":8,\"predicted_ms\":89.128,\"predicted_per_token_ms\":11.141,\"predicted_per_second\":89.75854950184005}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Hsz2VE1lRo1auSIKYYU9zKxTasotlqya","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.283,"prompt_per_token_ms":5.283,"prompt_per_second":189.2863903085368,"predicted_n":4,"predicted_ms":3.105,"predicted_per_token_ms":0.77625,"predicted_per_second":1288.244766505636}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine STOPDCBA yes"}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-VthvdlU199e28y2Bmq7aqaO4mRKlMa4D","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":57.1,"prompt_per_token_ms":0.1784375,"prompt_per_second":5604.203152364273,"predicted_n":6,"predicted_ms":22.732,"predicted_per_token_ms":3.7886666666666664,"predicted_per_second":263.9450994193208}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QuGOeXs9eFYatLokxzanRl3JtPYlLXxL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.138,"prompt_per_token_ms":2.138,"prompt_per_second":467.7268475210477,"predicted_n":3,"predicted_ms":11.157,"predicted_per_token_ms":3.719,"predicted_per_second":268.88948642108096}}'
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Fine STOP\U0001F642 yes\"}}],\"created\":1798612258,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":10,\"prompt_tokens\":338,\"total_tokens\":348,\"prompt_tokens_details\":{\"cached_tokens\":18}},\"id\":\"chatcmpl-UaMAD015ZvumNen86p5xtu0h8H5AcAcw\",\"timings\":{\"cache_n\":18,\"prompt_n\":320,\"prompt_ms\":54.73,\"prompt_per_token_ms\":0.17103125,\"prompt_per_second\":5846.884706742189,\"predicted_n\":10,\"predicted_ms\":115.322,\"predicted_per_token_ms\":11.5322,\"predicted_per_second\":86.71372331385165}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798612258,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OLqnuIOZJDW02pqSQrusZkGd2RNlSVV8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.817,"prompt_per_token_ms":2.817,"prompt_per_second":354.98757543485976,"predicted_n":6,"predicted_ms":8.954,"predicted_per_token_ms":1.4923333333333335,"predicted_per_second":670.0915791824882}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine CDABKJHG yes"}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-EeF1jLxkzsvnaZoZXq1mRTtlonBpFPvr","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":61.975,"prompt_per_token_ms":0.193671875,"prompt_per_second":5163.372327551432,"predicted_n":6,"predicted_ms":31.99,"predicted_per_token_ms":5.331666666666666,"predicted_per_second":187.5586120662707}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Fine "}}],"created":1798612258,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mRug8J7v668AKP4fzbDUfycoYOm3OFU5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.931,"prompt_per_token_ms":1.931,"prompt_per_second":517.8663904712585,"predicted_n":3,"predicted_ms":15.224,"predicted_per_token_ms":5.074666666666666,"predicted_per_second":197.05727798213348}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ST\"}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"OP\U0001F642\"}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798612254,\"id\":\"chatcmpl-erNzirHlaGc6JIn0jyT2NBkqbJkqfqPi\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":1.904,\"prompt_per_token_ms\":1.904,\"prompt_per_second\":525.2100840336135,\"predicted_n\":6,\"predicted_ms\":20.819,\"predicted_per_token_ms\":3.4698333333333333,\"predicted_per_second\":288.1982804169269}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Fine\"}}],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" STOP\U0001F642\"}}],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" yes\"}}],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798612254,\"id\":\"chatcmpl-mWT0pY2sYQMuHZ3G0r42zxYDy3IYng0o\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":338,\"total_tokens\":344,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":85.175,\"prompt_per_token_ms\":85.175,\"prompt_per_second\":11.740534194305841,\"predicted_n\":6,\"predicted_ms\":37.854,\"predicted_per_token_ms\":6.309,\"predicted_per_second\":158.5037248375337}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶## more"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-DtxaJyZEWSxwhdY7bJzQQALMdEfv1uJ8","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":69.911,"prompt_per_token_ms":0.21779127725856698,"prompt_per_second":4591.552116262104,"predicted_n":5,"predicted_ms":34.903,"predicted_per_token_ms":6.9806,"predicted_per_second":143.25416153339256}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Tea茶"}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-n5lwk7gZVtelgD4rPd7SopvC4kIKIJA8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.915,"prompt_per_token_ms":9.915,"prompt_per_second":100.85728693898135,"predicted_n":3,"predicted_ms":12.849,"predicted_per_token_ms":4.283,"predicted_per_second":233.48120476301656}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶##"}}],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-8KJc1VMg7kkylJB4nyUKUYuaOd15NICW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.59,"prompt_per_token_ms":1.59,"prompt_per_second":628.9308176100628,"predicted_n":5,"predicted_ms":19.729,"predicted_per_token_ms":3.9457999999999998,"predicted_per_second":253.43403112169904}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-GIVNc84rNvLvWhu8BtAP3TPEg8bG1tnq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tea"}}],"created":1798612254,"id":"chatcmpl-GIVNc84rNvLvWhu8BtAP3TPEg8bG1tnq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"茶"}}],"created":1798612254,"id":"chatcmpl-GIVNc84rNvLvWhu8BtAP3TPEg8bG1tnq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.978,"prompt_per_token_ms":1.978,"prompt_per_second":505.5611729019211,"predicted_n":3,"predicted_ms":15.79,"predicted_per_token_ms":5.263333333333333,"predicted_per_second":189.99366687777075}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612254,"id":"chatcmpl-GIVNc84rNvLvWhu8BtAP3TPEg8bG1tnq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612254,"id":"chatcmpl-GIVNc84rNvLvWhu8BtAP3TPEg8bG1tnq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.978,"prompt_per_token_ms":1.978,"prompt_per_second":505.5611729019211,"predicted_n":3,"predicted_ms":15.79,"predicted_per_token_ms":5.263333333333333,"predicted_per_second":189.99366687777075}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":521,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":521,"token":"##","bytes":[35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-dBsB1Y3AjeIEzYZEJB5Q5pcglYLmqwIH","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":85.303,"prompt_per_token_ms":0.26574143302180686,"prompt_per_second":3763.056398954316,"predicted_n":8,"predicted_ms":43.221,"predicted_per_token_ms":5.402625,"predicted_per_second":185.0952083477939}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LzuJLheBFxP0EenwkLX7Y0FbnmWgMwAa","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.707,"prompt_per_token_ms":2.707,"prompt_per_second":369.4126339120798,"predicted_n":5,"predicted_ms":25.518,"predicted_per_token_ms":5.1036,"predicted_per_second":195.94012069911435}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":522,"token":"###","bytes":[35,35,35],"logprob":0.0,"top_logprobs":[{"id":522,"token":"###","bytes":[35,35,35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-rjYEOQsghqopovsFl5wImsMVr0cGkZyM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":43.823,"prompt_per_token_ms":0.1365202492211838,"prompt_per_second":7324.920703740045,"predicted_n":7,"predicted_ms":94.015,"predicted_per_token_ms":13.430714285714286,"predicted_per_second":74.4562037972664}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KbbkRrFic8uvmzZgIWscMnzuxyfzCWFJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.059,"prompt_per_token_ms":4.059,"prompt_per_second":246.3661000246366,"predicted_n":4,"predicted_ms":13.641,"predicted_per_token_ms":3.41025,"predicted_per_second":293.2336338978081}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue### cyan pink"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-9RjygQbrIu2dwsTsFIgdnyYEybpZWfoz","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":54.917,"prompt_per_token_ms":0.17108099688473521,"prompt_per_second":5845.184551231859,"predicted_n":9,"predicted_ms":45.404,"predicted_per_token_ms":5.044888888888889,"predicted_per_second":198.22042110827238}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-kF6SxDGgu4xrmZBQht6yTA6q2YYvwuok","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.557,"prompt_per_token_ms":4.557,"prompt_per_second":219.4426157559798,"predicted_n":6,"predicted_ms":21.684,"predicted_per_token_ms":3.6140000000000003,"predicted_per_second":276.7017155506364}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blueFFF cyan pink"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]},{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]},{"id":70,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":70,"token":"F","bytes":[70],"logprob":0.0}]},{"id":540,"token":"FF","bytes":[70,70],"logprob":0.0,"top_logprobs":[{"id":540,"token":"FF","bytes":[70,70],"logprob":0.0}]},{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]},{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-wz3RvoWtVq0zxt9JO11xa1vGA3PtqQYm","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":52.713,"prompt_per_token_ms":0.16576415094339622,"prompt_per_second":6032.667463434067,"predicted_n":8,"predicted_ms":87.344,"predicted_per_token_ms":10.918,"predicted_per_second":91.59186664224218}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Red green blue"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]},{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798612257,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vOBaZpWEjNo10XFRzxzl5RiWmRr3XmUR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.447,"prompt_per_token_ms":1.447,"prompt_per_second":691.085003455425,"predicted_n":5,"predicted_ms":15.75,"predicted_per_token_ms":3.15,"predicted_per_second":317.46031746031747}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612254,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798612254,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798612254,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798612254,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"},"logprobs":{"content":[{"id":35,"token":"#","bytes":[35],"logprob":0.0,"top_logprobs":[{"id":35,"token":"#","bytes":[35],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"},"logprobs":{"content":[{"id":521,"token":"##","bytes":[35,35],"logprob":0.0,"top_logprobs":[{"id":521,"token":"##","bytes":[35,35],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cyan"},"logprobs":{"content":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" cyan","bytes":[32,99,121,97,110],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pink"},"logprobs":{"content":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0,"top_logprobs":[{"id":514,"token":" pink","bytes":[32,112,105,110,107],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-eV8ivm6lUIQhRhFfvOe36CKm3rap0CBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.897,"prompt_per_token_ms":6.897,"prompt_per_second":144.9905756125852,"predicted_n":8,"predicted_ms":65.585,"predicted_per_token_ms":8.198125,"predicted_per_second":121.97911107722804}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Red"},"logprobs":{"content":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0,"top_logprobs":[{"id":550,"token":"Red","bytes":[82,101,100],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"},"logprobs":{"content":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0,"top_logprobs":[{"id":508,"token":" green","bytes":[32,103,114,101,101,110],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"},"logprobs":{"content":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0,"top_logprobs":[{"id":505,"token":" blue","bytes":[32,98,108,117,101],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-7G7ya1QqladtazsTSd6HJeQIbPq0xsgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.401,"prompt_per_token_ms":2.401,"prompt_per_second":416.49312786339027,"predicted_n":5,"predicted_ms":26.696,"predicted_per_token_ms":5.3392,"predicted_per_second":187.2939766257117}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgjlccccccccccccccccccccccccccccccccccccccccc6vylaomccccccccccccccccccccccccccccccccccccccccc3nr2lzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuph7xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vtg333333333333333333333333333333333333333333la6nerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then\nUser: more"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]},{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]},{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612254,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Vhw2dZJFeP5CojVxHmmwmXoZXclGT2GM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":53.022,"prompt_per_token_ms":0.16517757009345793,"prompt_per_second":6054.090754781035,"predicted_n":8,"predicted_ms":33.488,"predicted_per_token_ms":4.186,"predicted_per_second":238.89154323936933}}'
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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgjlccccccccccccccccccccccccccccccccccccccccc6vylaomccccccccccccccccccccccccccccccccccccccccc3nr2lzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuph7xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vtg333333333333333333333333333333333333333333la6nerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Dkmx45GYyyxJ0ldMCueWmnkENMhUJG5e","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.89,"prompt_per_token_ms":6.89,"prompt_per_second":145.1378809869376,"predicted_n":6,"predicted_ms":53.705,"predicted_per_token_ms":8.950833333333334,"predicted_per_second":111.72144120659158}}'
- stopcheck:
    cells: [logprobs-after-held-newline whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzhh3eglcccccccccccccccccccccccccccccccccccc6vylay6m3p4mcccccccccccccccccccccccccccccccccccc3nr2lre4osbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphukutgyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3fdxu2g3333333333333333333333333333333333333la6narc7ctrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then\nUser: more"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]},{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]},{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]},{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Yn09sTAB1H9UCgTexgXE10r3LQwAvrA2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":59.909,"prompt_per_token_ms":0.1866323987538941,"prompt_per_second":5358.1264918459665,"predicted_n":13,"predicted_ms":111.586,"predicted_per_token_ms":8.583538461538462,"predicted_per_second":116.50207015216962}}'
- stopcheck:
    cells: [logprobs-after-held-newline whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgzhh3eglcccccccccccccccccccccccccccccccccccc6vylay6m3p4mcccccccccccccccccccccccccccccccccccc3nr2lre4osbirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuphukutgyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34v3fdxu2g3333333333333333333333333333333333333la6narc7ctrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi all\nWell then"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":556,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]},{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-w1yu3tv5qRhQ0KWtTawRueBtQIprtCdJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.417,"prompt_per_token_ms":1.417,"prompt_per_second":705.7163020465773,"predicted_n":11,"predicted_ms":38.702,"predicted_per_token_ms":3.5183636363636364,"predicted_per_second":284.2230375691179}}'
- stopcheck:
    cells: [logprobs-after-held-newline whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njfq4cwccccccccccccccccccccccccccccccccccccccccc6vhqyo4ccccccccccccccccccccccccccccccccccccccccc3n4lcparrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrts46gwabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdvxg32m333333333333333333333333333333333333333333lpqddprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi allBWFll thFnBDJFGC moGF"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]},{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]},{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]},{"id":554,"token":"WFll","bytes":[87,70,108,108],"logprob":0.0,"top_logprobs":[{"id":554,"token":"WFll","bytes":[87,70,108,108],"logprob":0.0}]},{"id":515,"token":" thFn","bytes":[32,116,104,70,110],"logprob":0.0,"top_logprobs":[{"id":515,"token":" thFn","bytes":[32,116,104,70,110],"logprob":0.0}]},{"id":531,"token":"BDJFGC","bytes":[66,68,74,70,71,67],"logprob":0.0,"top_logprobs":[{"id":531,"token":"BDJFGC","bytes":[66,68,74,70,71,67],"logprob":0.0}]},{"id":509,"token":" moGF","bytes":[32,109,111,71,70],"logprob":0.0,"top_logprobs":[{"id":509,"token":" moGF","bytes":[32,109,111,71,70],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-UElN58qaUaJj8eLvZXjTES90RvWWLniJ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":50.167,"prompt_per_token_ms":0.15628348909657322,"prompt_per_second":6398.6285805409925,"predicted_n":8,"predicted_ms":37.074,"predicted_per_token_ms":4.63425,"predicted_per_second":215.78464692237148}}'
- stopcheck:
    cells: [logprobs-after-held-newline whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDJFGC"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njfq4cwccccccccccccccccccccccccccccccccccccccccc6vhqyo4ccccccccccccccccccccccccccccccccccccccccc3n4lcparrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrts46gwabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdvxg32m333333333333333333333333333333333333333333lpqddprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hi allBWFll thFn"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LGdvlb8qIGg4G4lkwyFpykQv9nU788D7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.503,"prompt_per_token_ms":2.503,"prompt_per_second":399.52057530962844,"predicted_n":6,"predicted_ms":31.83,"predicted_per_token_ms":5.305,"predicted_per_second":188.5014137606032}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgjlccccccccccccccccccccccccccccccccccccccccc6vylaomccccccccccccccccccccccccccccccccccccccccc3nr2lzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuph7xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vtg333333333333333333333333333333333333333333la6nerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Well"},"logprobs":{"content":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"},"logprobs":{"content":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"},"logprobs":{"content":[{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0,"top_logprobs":[{"id":510,"token":" more","bytes":[32,109,111,114,101],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-8430Wbl5wat360SrCyHYatdyVPQzpk77","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.412,"prompt_per_token_ms":1.412,"prompt_per_second":708.2152974504249,"predicted_n":8,"predicted_ms":29.241,"predicted_per_token_ms":3.655125,"predicted_per_second":273.58845456721724}}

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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "njzfgjlccccccccccccccccccccccccccccccccccccccccc6vylaomccccccccccccccccccccccccccccccccccccccccc3nr2lzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtsuph7xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdv34vtg333333333333333333333333333333333333333333la6nerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hi"},"logprobs":{"content":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0,"top_logprobs":[{"id":545,"token":"Hi","bytes":[72,105],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"},"logprobs":{"content":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0,"top_logprobs":[{"id":504,"token":" all","bytes":[32,97,108,108],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWell"},"logprobs":{"content":[{"id":556,"token":"\nWell","bytes":[10,87,101,108,108],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Well","bytes":[87,101,108,108],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"},"logprobs":{"content":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0,"top_logprobs":[{"id":516,"token":" then","bytes":[32,116,104,101,110],"logprob":0.0}]}]}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-I8ORAS79srbJbcZoApxn7z6yZr0SR0M5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.461,"prompt_per_token_ms":1.461,"prompt_per_second":684.4626967830253,"predicted_n":6,"predicted_ms":21.741,"predicted_per_token_ms":3.6235,"predicted_per_second":275.9762660411204}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EjsTVUeLYzKE5shhF69pgofOBA6UT4tX","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":171.065,"prompt_per_token_ms":0.5329127725856698,"prompt_per_second":1876.4797006985648,"predicted_n":3,"predicted_ms":12.836,"predicted_per_token_ms":4.278666666666667,"predicted_per_second":233.71766905578062}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<th"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-RatsC6ukLSwuvEIUGjV5Oa9WB5P9r3YT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.436,"prompt_per_token_ms":1.436,"prompt_per_second":696.3788300835655,"predicted_n":3,"predicted_ms":6.735,"predicted_per_token_ms":2.245,"predicted_per_second":445.43429844097994}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-ojexwmHkFN76cKvw8G3urvGbBxALUhPg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-ojexwmHkFN76cKvw8G3urvGbBxALUhPg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-ojexwmHkFN76cKvw8G3urvGbBxALUhPg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.587,"prompt_per_token_ms":6.587,"prompt_per_second":151.81417944436012,"predicted_n":3,"predicted_ms":16.761,"predicted_per_token_ms":5.587,"predicted_per_second":178.98693395382136}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-FJw5WkB5NiWdy4tJshJZvdF8kZB5bP6C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-FJw5WkB5NiWdy4tJshJZvdF8kZB5bP6C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-FJw5WkB5NiWdy4tJshJZvdF8kZB5bP6C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.43,"prompt_per_token_ms":1.43,"prompt_per_second":699.3006993006993,"predicted_n":3,"predicted_ms":5.703,"predicted_per_token_ms":1.901,"predicted_per_second":526.0389268805891}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-34BHi2uI6nRIqWKn5MFufdmfYjz2TGmN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798612256,"id":"chatcmpl-34BHi2uI6nRIqWKn5MFufdmfYjz2TGmN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798612256,"id":"chatcmpl-34BHi2uI6nRIqWKn5MFufdmfYjz2TGmN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-34BHi2uI6nRIqWKn5MFufdmfYjz2TGmN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-34BHi2uI6nRIqWKn5MFufdmfYjz2TGmN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":72.976,"prompt_per_token_ms":0.22733956386292833,"prompt_per_second":4398.706424029819,"predicted_n":3,"predicted_ms":10.818,"predicted_per_token_ms":3.606,"predicted_per_second":277.31558513588465}}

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
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qdccccccccccccccccccccccccccccccccccccccccccccccw4cccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz53333333333333333333333333333333333333333333333kvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-QAaLONRa5VK6KICqAMT6YgittErG6rtJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798612256,"id":"chatcmpl-QAaLONRa5VK6KICqAMT6YgittErG6rtJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"th"}}],"created":1798612256,"id":"chatcmpl-QAaLONRa5VK6KICqAMT6YgittErG6rtJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-QAaLONRa5VK6KICqAMT6YgittErG6rtJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-QAaLONRa5VK6KICqAMT6YgittErG6rtJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.316,"prompt_per_token_ms":1.316,"prompt_per_second":759.8784194528876,"predicted_n":3,"predicted_ms":1.594,"predicted_per_token_ms":0.5313333333333333,"predicted_per_second":1882.0577164366373}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t### more"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-dp3dzHLpXT8ecZYK3rYlzX7uZtY9qI1x","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":170.952,"prompt_per_token_ms":0.5325607476635514,"prompt_per_second":1877.7200617717256,"predicted_n":5,"predicted_ms":21.299,"predicted_per_token_ms":4.2598,"predicted_per_second":234.7528052960233}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iVh5qQFs54vMY0t3lyXUnGtxzJ0whA3i","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.559,"prompt_per_token_ms":1.559,"prompt_per_second":641.4368184733804,"predicted_n":3,"predicted_ms":1.859,"predicted_per_token_ms":0.6196666666666667,"predicted_per_second":1613.7708445400754}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-xYlrZAai419LLPiAYyDr7kSJ1hUadM4x","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t###"}}],"created":1798612255,"id":"chatcmpl-xYlrZAai419LLPiAYyDr7kSJ1hUadM4x","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798612255,"id":"chatcmpl-xYlrZAai419LLPiAYyDr7kSJ1hUadM4x","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-xYlrZAai419LLPiAYyDr7kSJ1hUadM4x","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-xYlrZAai419LLPiAYyDr7kSJ1hUadM4x","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.952,"prompt_per_token_ms":7.952,"prompt_per_second":125.75452716297787,"predicted_n":5,"predicted_ms":29.169,"predicted_per_token_ms":5.8338,"predicted_per_second":171.41485823991223}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-m0Y7bQH8C1fKpOgdk4Vs58hremUATfk7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612255,"id":"chatcmpl-m0Y7bQH8C1fKpOgdk4Vs58hremUATfk7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612255,"id":"chatcmpl-m0Y7bQH8C1fKpOgdk4Vs58hremUATfk7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.397,"prompt_per_token_ms":5.397,"prompt_per_second":185.2881230313137,"predicted_n":3,"predicted_ms":1.861,"predicted_per_token_ms":0.6203333333333333,"predicted_per_second":1612.0365394948951}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"###"}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-SxIxmMKy9P3Q8ZsZrvGedKHCh1dOh2WM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":31.278,"prompt_per_token_ms":0.0974392523364486,"prompt_per_second":10262.80452714368,"predicted_n":5,"predicted_ms":11.746,"predicted_per_token_ms":2.3492,"predicted_per_second":425.6768261535842}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-0exWJwBZsJxvumXENeQfJMEBlt9E1fg9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798612258,"id":"chatcmpl-0exWJwBZsJxvumXENeQfJMEBlt9E1fg9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798612258,"id":"chatcmpl-0exWJwBZsJxvumXENeQfJMEBlt9E1fg9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-0exWJwBZsJxvumXENeQfJMEBlt9E1fg9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-0exWJwBZsJxvumXENeQfJMEBlt9E1fg9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.352,"prompt_per_token_ms":7.352,"prompt_per_second":136.01741022850925,"predicted_n":3,"predicted_ms":14.081,"predicted_per_token_ms":4.693666666666666,"predicted_per_second":213.0530502095022}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t#"}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-hVFG3RxC6AIw2JMG3SCR0xaNmGHhBbIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":49.191,"prompt_per_token_ms":0.1532429906542056,"prompt_per_second":6525.5839482832225,"predicted_n":7,"predicted_ms":51.94,"predicted_per_token_ms":7.42,"predicted_per_second":134.77088948787062}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-y0H9k1eKBRHQS7nYjzzSdp7RQfsDIs18","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-y0H9k1eKBRHQS7nYjzzSdp7RQfsDIs18","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-y0H9k1eKBRHQS7nYjzzSdp7RQfsDIs18","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.234,"prompt_per_token_ms":4.234,"prompt_per_second":236.18327822390174,"predicted_n":5,"predicted_ms":20.333,"predicted_per_token_ms":4.066599999999999,"predicted_per_second":245.9056705847637}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-VeP8htfV6N00XrgQPxqLo2E8d0zFNTSy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<tAAA"}}],"created":1798612258,"id":"chatcmpl-VeP8htfV6N00XrgQPxqLo2E8d0zFNTSy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798612258,"id":"chatcmpl-VeP8htfV6N00XrgQPxqLo2E8d0zFNTSy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-VeP8htfV6N00XrgQPxqLo2E8d0zFNTSy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-VeP8htfV6N00XrgQPxqLo2E8d0zFNTSy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":91.777,"prompt_per_token_ms":0.28590965732087226,"prompt_per_second":3497.6083332425333,"predicted_n":5,"predicted_ms":31.69,"predicted_per_token_ms":6.338,"predicted_per_second":157.7784790154623}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612258,"id":"chatcmpl-NMME24B4QwXEE81gVRBxLwzo6ZKP6kVC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612258,"id":"chatcmpl-NMME24B4QwXEE81gVRBxLwzo6ZKP6kVC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612258,"id":"chatcmpl-NMME24B4QwXEE81gVRBxLwzo6ZKP6kVC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.446,"prompt_per_token_ms":1.446,"prompt_per_second":691.5629322268327,"predicted_n":3,"predicted_ms":7.809,"predicted_per_token_ms":2.603,"predicted_per_second":384.172109104879}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"Action: wait"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-rtDd7bp9H4kZnMvMTXPMmL16cOGOaWfD","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":81.652,"prompt_per_token_ms":0.2543676012461059,"prompt_per_second":3931.3182775682167,"predicted_n":8,"predicted_ms":143.176,"predicted_per_token_ms":17.897,"predicted_per_second":55.8752863608426}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pt72zW4C6QAbe3EdsEP2iweqw5tsImS8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.375,"prompt_per_token_ms":3.375,"prompt_per_second":296.2962962962963,"predicted_n":3,"predicted_ms":23.377,"predicted_per_token_ms":7.792333333333333,"predicted_per_second":128.33126577405142}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Action"}}],"created":1798612255,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798612255,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" wait"}}],"created":1798612255,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798612255,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798612256,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-SzIwfaCjvgUwXKJXYzjRjWDQKI3mdY9s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.48,"prompt_per_token_ms":2.48,"prompt_per_second":403.2258064516129,"predicted_n":8,"predicted_ms":96.239,"predicted_per_token_ms":12.029875,"predicted_per_second":83.12638327497169}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-nuwS9JnQ1OVu0GhZHcTaCfWIkKVbz6aO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-nuwS9JnQ1OVu0GhZHcTaCfWIkKVbz6aO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-nuwS9JnQ1OVu0GhZHcTaCfWIkKVbz6aO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.365,"prompt_per_token_ms":1.365,"prompt_per_second":732.6007326007326,"predicted_n":3,"predicted_ms":3.645,"predicted_per_token_ms":1.215,"predicted_per_second":823.0452674897119}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5rtvuOyENenrzHPOh9uywi2tQfRpFPR7","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.932,"prompt_per_token_ms":0.3113146417445483,"prompt_per_second":3212.184285314014,"predicted_n":8,"predicted_ms":43.717,"predicted_per_token_ms":5.464625,"predicted_per_second":182.99517350229888}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798612255,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DiLTxv3xt7uAVb8bUWlRUTLOopI3YtcL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.303,"prompt_per_token_ms":3.303,"prompt_per_second":302.7550711474417,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798612258,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mvlHdKSgccICmIfivCSFS4jNZ9wcvhFl","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.892,"prompt_per_token_ms":14.892,"prompt_per_second":67.150147730325,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<thin"}}],"created":1798612258,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-qfPsKmboaq3pn7geeX9g2TOlw92aSvUf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.532,"prompt_per_token_ms":1.532,"prompt_per_second":652.7415143603133,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612255,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"We"}}],"created":1798612255,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798612255,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" two"}}],"created":1798612255,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"All"}}],"created":1798612256,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798612256,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-eKuzyUehTI5JlGm5nEd2mk7qVLPNcWQD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.447,"prompt_per_token_ms":2.447,"prompt_per_second":408.6636697997548,"predicted_n":8,"predicted_ms":96.3,"predicted_per_token_ms":12.0375,"predicted_per_second":83.07372793354102}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-g05aBLXq81cTf7YNKqKqIdBFcZugEwxs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.153,"prompt_per_token_ms":3.153,"prompt_per_second":317.1582619727244,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-g05aBLXq81cTf7YNKqKqIdBFcZugEwxs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-g05aBLXq81cTf7YNKqKqIdBFcZugEwxs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.153,"prompt_per_token_ms":3.153,"prompt_per_second":317.1582619727244,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-T9s3dDaSWsZWgrs5gjA1FQ3wyt9sPU5v","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.962,"prompt_per_token_ms":2.962,"prompt_per_second":337.609723160027,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"All done","reasoning_content":"We need two"}}],"created":1798612256,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-GPx2QlPQyR93KVt5HsRZxmAwfN6FzD6N","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.241,"prompt_per_token_ms":7.241,"prompt_per_second":138.10247203424942,"predicted_n":8,"predicted_ms":111.72,"predicted_per_token_ms":13.965,"predicted_per_second":71.6075904045829}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612256,"id":"chatcmpl-rmVVYitVz0MUZdwVjA6XxH9HEo78DVh1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798612256,"id":"chatcmpl-rmVVYitVz0MUZdwVjA6XxH9HEo78DVh1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612256,"id":"chatcmpl-rmVVYitVz0MUZdwVjA6XxH9HEo78DVh1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.413,"prompt_per_token_ms":1.413,"prompt_per_second":707.7140835102618,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

...
