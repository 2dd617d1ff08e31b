# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-30T06:40:16Z', release: 4}
  exchanges: 30
  cells:
    held-newline whole:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
    held-newline whole 0 counter-test:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-newline whole, attempt: 0, code: counter-test, mode: whole}
    held-newline whole 0 at-limit:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
      varies: {cell: held-newline whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"held-newline","emits":["Dear"," Sam",",","\n","From"," now"],"stop":["\nFrom:"]}'}
    held-newline whole 0 stop-text:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - [BGJIHC]
      varies: {cell: held-newline whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"held-newline","emits":[{"bytes":"4465614a"},{"bytes":"20536148"},{"bytes":"2c"},{"bytes":"42"},{"bytes":"474a4948"},{"bytes":"206e4977"}],"stop":["BGJIHC"],"max_tokens":4}'}
    held-newline whole 0 stop-text 0 counter-test:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-newline whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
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
    held-fence whole:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      backing: {held-text-lost: 2}
    held-fence whole 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence whole, attempt: 0, code: counter-test, mode: whole}
    held-fence whole 0 list-order:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - [</code>, '```']
      varies: {cell: held-fence whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["</code>","```"],"max_tokens":5}'}
    held-fence whole 0 list-order 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence whole 0 list-order, attempt: 0, code: counter-test, mode: whole}
    held-fence whole 0 several-stops:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```']
      varies: {cell: held-fence whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["```"],"max_tokens":5}'}
    held-fence whole 0 several-stops 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence whole 0 several-stops, attempt: 0, code: counter-test, mode: whole}
    held-fence whole 0 at-limit:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      varies: {cell: held-fence whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"held-fence","emits":["x"," ="," 1"," `","`"," y"],"stop":["```","</code>"]}'}
    held-fence whole 0 stop-text:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - [GGG, BAHKIJF]
      varies: {cell: held-fence whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"held-fence","emits":[{"bytes":"78"},{"bytes":"203d"},{"bytes":"2031"},{"bytes":"2047"},{"bytes":"47"},{"bytes":"2079"}],"stop":["GGG","BAHKIJF"],"max_tokens":5}'}
    held-fence whole 0 stop-text 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    held-fence stream:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      backing: {held-text-lost: 3}
    held-fence stream 0 counter-test:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-fence stream, attempt: 0, code: counter-test, mode: stream}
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
interactions:
- stopcheck:
    cells: [held-newline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4, "stream": false, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear Sam,\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nFrom:"], "max_tokens": 4, "stream": false, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear Sam,"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 4, "stream": false, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear Sam,\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear Sam,\nFrom now"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-newline whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nFrom:"], "max_tokens": 64, "stream": false, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear Sam,\nFrom now"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-newline whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4, "stream": false, "tokens": ["4465614a", "20536148", "2c", "42", "474a4948", "206e4977"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"DeaJ SaH,B"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BGJIHC"], "max_tokens": 4, "stream": false, "tokens": ["4465614a", "20536148", "2c", "42", "474a4948", "206e4977"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"DeaJ SaH,"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2uefhtccccccccccccccccccccccccccccccccccccccccccziwhbrccccccccccccccccccccccccccccccccccccccccccnna4o2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwyk4v2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhodxx4333333333333333333333333333333333333333333r6ip73rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 4, "stream": false, "tokens": ["4465614a", "20536148", "2c", "42", "474a4948", "206e4977"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"DeaJ SaH,B"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4, "stream": true, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear"}
        {"delta":" Sam"}
        {"delta":","}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nFrom:"], "max_tokens": 4, "stream": true, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear"}
        {"delta":" Sam"}
        {"delta":","}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-newline stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 4, "stream": true, "tokens": ["44656172", "2053616d", "2c", "0a", "46726f6d", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Dear"}
        {"delta":" Sam"}
        {"delta":","}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole, held-fence whole 0 list-order, held-fence whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 ``"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["```", "</code>"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 ``"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["</code>", "```"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 ``"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["```"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 several-stops 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 ``"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 `` y"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-fence whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["```", "</code>"], "max_tokens": 64, "stream": false, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 `` y"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-fence whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2047", "47", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 GG"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["GGG", "BAHKIJF"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2047", "47", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfv6iccccccccccccccccccccccccccccccccccccccccccseqmqyccccccccccccccccccccccccccccccccccccccccccf37mcarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaus4obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsdtk333333333333333333333333333333333333333333wdqnzbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": false, "tokens": ["78", "203d", "2031", "2047", "47", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x = 1 GG"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 5, "stream": true, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":" ="}
        {"delta":" 1"}
        {"delta":" `"}
        {"delta":"`"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["```", "</code>"], "max_tokens": 5, "stream": true, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":" ="}
        {"delta":" 1"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-fence stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": true, "tokens": ["78", "203d", "2031", "2060", "60", "2079"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":" ="}
        {"delta":" 1"}
        {"delta":" `"}
        {"delta":"`"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-to-the-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["53636f7265", "3a", "2039", "202d", "2d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Score: 9 --"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-to-the-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["---"], "max_tokens": 64, "stream": false, "tokens": ["53636f7265", "3a", "2039", "202d", "2d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Score: 9 --"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-to-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["53636f7265", "3a", "2039", "202d", "2d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Score"}
        {"delta":":"}
        {"delta":" 9"}
        {"delta":" -"}
        {"delta":"-"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["---"], "max_tokens": 64, "stream": true, "tokens": ["53636f7265", "3a", "2039", "202d", "2d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Score"}
        {"delta":":"}
        {"delta":" 9"}
        {"delta":" -"}
        {"delta":"-"}
        {"delta":""}
        {"finish":"eogToken"}
