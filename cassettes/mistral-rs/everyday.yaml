# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mistral-rs, protocol: stdio, model: scripted, version: 0.9.5, scripted: true, recorded_at: '2026-12-26T08:31:12Z', release: 2}
  - {provider: mistral-rs, protocol: stdio, model: scripted, version: 0.9.5, scripted: true, recorded_at: '2026-12-27T11:17:12Z', release: 3}
  exchanges: 16
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 1
      way: scripted
      stops:
      - - "\n```"
      follow_up: true
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Glad to help.\nCustomer: Thanks a lot"}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Glad to help."}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Glad"}
        {"delta": " to"}
        {"delta": " help"}
        {"delta": "."}
        {"delta": "\n"}
        {"delta": "Customer"}
        {"delta": ":"}
        {"delta": " Thanks"}
        {"delta": " a"}
        {"delta": " lot"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Glad"}
        {"delta": " to"}
        {"delta": " help"}
        {"delta": "."}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Noted.\nCustomer care will call you"}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Noted.\nCustomer care will call you"}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Noted"}
        {"delta": "."}
        {"delta": "\n"}
        {"delta": "Customer"}
        {"delta": " care"}
        {"delta": " will"}
        {"delta": " call"}
        {"delta": " you"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Noted"}
        {"delta": "."}
        {"delta": "\nCustomer care"}
        {"delta": " will"}
        {"delta": " call"}
        {"delta": " you"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "f(x)\n```\nThat is all"}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n```"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"f(x)\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "f"}
        {"delta": "("}
        {"delta": "x"}
        {"delta": ")\n`"}
        {"delta": "``"}
        {"delta": "\n"}
        {"delta": "That"}
        {"delta": " is"}
        {"delta": " all"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n```"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "f"}
        {"delta": "("}
        {"delta": "x"}
        {"delta": ")"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "<a>42</a></answer> Done"}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["</answer>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "<a>42</a>"}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "<a>"}
        {"delta": "4"}
        {"delta": "2"}
        {"delta": ""}
        {"delta": "</a"}
        {"delta": ">"}
        {"delta": ""}
        {"delta": "</answer"}
        {"delta": ">"}
        {"delta": " Done"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["</answer>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "<a>"}
        {"delta": "4"}
        {"delta": "2"}
        {"delta": "</a>"}
        {"delta": ""}
        {"finish": "stop"}
