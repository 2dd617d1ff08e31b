# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:35:05Z'}
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:12:57Z', release: 3}
  exchanges: 60
  cells:
    cjk-stop whole:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    cjk-stop stream:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    emoji-stop whole:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    emoji-stop stream:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    stop-split-in-bytes whole:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    stop-split-in-bytes stream:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    shared-lead-bytes whole:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    shared-lead-bytes stream:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    split-character-before-match whole:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    split-character-before-match stream:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    character-and-stop-in-one-token whole:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    character-and-stop-in-one-token stream:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    match-then-half-character whole:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    match-then-half-character whole inside-token:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, inside-token, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole non-ascii:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, non-ascii, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e4446"},{"bytes":"4243"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole other-tokens:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, other-tokens, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole stop-text:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [match-then-half-character whole, stop-text, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"4346424a"},{"bytes":"4748"},{"bytes":"207461696c"}],"stop":["CFB"]}']
    match-then-half-character stream:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    offsets-in-characters whole:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters stream:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes whole:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes stream:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    wide-prefix-held whole:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    wide-prefix-held stream:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    opens-with-half-character whole:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    opens-with-half-character stream:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character whole:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character stream:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    not-normalised whole:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    not-normalised stream:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    line-separator whole:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
    line-separator stream:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
interactions:
- stopcheck:
    cells: [cjk-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-DZKIKRc21jrIcsi7RYos3av3UB4xiKrI","type":"message","role":"assistant","content":[{"type":"text","text":"こんにちは終わりです"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":326,"output_tokens":5}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終"], "max_tokens": 64, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-VVhfr2vtRbqF7aLvob9b18aQLaaZTTHm","type":"message","role":"assistant","content":[{"type":"text","text":"こんにちは"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"終","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-xlF8VliExeGALJW5iVhSHmjo63MvG6BV","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"こんにちは"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"終"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"わり"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"です"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9SpOxdSqqEKGppKaeGoIIoT89IdsKbWj","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"こんにちは"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"終"},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-FiViva0YGqAayvT2VCUcAR1qTivJgOhM\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"surf\U0001F30A is up\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":12,\"input_tokens\":326,\"output_tokens\":5}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"scripted\", \"stop_sequences\": [\"\U0001F30A\"], \"max_tokens\": 64, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-XZAImldTMziC2BsWsbakBY1UElC42Gsf\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"surf\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":\"\U0001F30A\",\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":2}}"
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-VxU017GQTAYGI7KFNocKLiYIkDt974Js\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"surf\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\U0001F30A\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\" is\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\" up\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"scripted\", \"stop_sequences\": [\"\U0001F30A\"], \"max_tokens\": 64, \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-rmKpgT23zR1bY9asxoDfSBiw2r0vTrhZ\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"surf\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":\"\U0001F30A\"},\"usage\":{\"output_tokens\":2}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-pfcocS0BBLKvfLdeqViDpGm1ppiy3ZD7","type":"message","role":"assistant","content":[{"type":"text","text":"a終b tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終"], "max_tokens": 64, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-zBKuyBCqb53E0UZt2pTafLhFAJkv1SMK","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"終","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-o3IPupGNZX1DYSOEY0Leg1sl2SlA1rSA","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"終"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-SdrdYaQIHKi3dzTlmfCqJmiljqIo73pa","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"終"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["組"], "max_tokens": 64, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-TIBOwJpUV1acL4VVFgkaf24Cald1q1R7","type":"message","role":"assistant","content":[{"type":"text","text":"a終b tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["組"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-0NAIAfU8VyFvXXwd2vj7t6PZ110mpElm","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"終"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["b"], "max_tokens": 64, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-vhTaYgBoAQIpcEYtd3Rh1Y4Jd9xxhPU6","type":"message","role":"assistant","content":[{"type":"text","text":"a終"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"b","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["b"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-eT5so1Uo7ZhDANm5qSt63ystTulG8MBf","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"終"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"b"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ouWUivVAlegO6MbDXt2peMCLQOOTbylS","type":"message","role":"assistant","content":[{"type":"text","text":"a日END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":5}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-P1V9tfsne3UPnePNypLyfUC8uQ8rUJ3f","type":"message","role":"assistant","content":[{"type":"text","text":"a日"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-BL7F22wLqEJUtkcooMMWxvW9wSXuSQOD","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"日END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-ya5CoHbVc19tt7iDYIviaSZYCpEYRDVV","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"日"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-5NVNQFggnoDbAWTvkbAuX8SRAuV04hwt","type":"message","role":"assistant","content":[{"type":"text","text":"aEND日 tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-KkSZgBL98ALMmLAnw2A0O2u9EmwOwOnM","type":"message","role":"assistant","content":[{"type":"text","text":"aEND日 tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-bx9BV5MsCqxTqRIAlybFNQ2ntzeIhqQo","type":"message","role":"assistant","content":[{"type":"text","text":"aEND日 tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-jRxgrL3OnTrpARAl7FgzRBDJWmV9Y9Mj","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-scDN841OINvP9nPPQuVGljIwkqlVJxb7","type":"message","role":"assistant","content":[{"type":"text","text":"aENDFBC tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Em4IKjLWbGV8vDdL2Bu7IsIhCvr5D7ou","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-QgwTWhqsCZeVmrdnjPIXKxTbym6wssAW","type":"message","role":"assistant","content":[{"type":"text","text":"aEND日 tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":8}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-JUX0pzqu3gbCSkK0odL6ad0JAwOXbslD","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-V2Uylz3oaIur9e11wVWs1KyA41ULEXZy","type":"message","role":"assistant","content":[{"type":"text","text":"aCFBJGH tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":5}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["CFB"], "max_tokens": 64, "messages": [{"role": "user", "content": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-YKiCvHSLNqht41eSWcU7nmps8bwP4uNg","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"CFB","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-SFDxarefdAu8qk5wmbS3COJg0FOiiz2h","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END日"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-MItUodZBijE4ReH8bdAhmz5W3lpwyZc7","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END日"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-inKUed0G0clcY17zWG5naxzTlkGWB4fM\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"é日本\U0001F30A,END tail\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":17,\"input_tokens\":321,\"output_tokens\":7}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-8LEZwTnLPFZHptXFMJYEWFAsnZr8cFQX\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"é日本\U0001F30A,\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":\"END\",\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":5}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-7PIVt7J2BhCYfJrAcorH7mwZu9SasnxZ\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"é\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"日本\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\U0001F30A\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\",\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"END\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\" tail\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":7}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-6JdNzu5jvPbLl1rSvQAHo71Rt8ID9YlY\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"é\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"日本\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\U0001F30A\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\",\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":\"END\"},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-i2opfV9zQfjyVfYAxKH02e6F2vcwDM52","type":"message","role":"assistant","content":[{"type":"text","text":"2 × 3 ≈ 六 or so"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":8}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-2GmlkxzYY01Zl4dAAVws2eY6dVp4fc60","type":"message","role":"assistant","content":[{"type":"text","text":"2 × 3 ≈ 六 or so"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":8}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-mWGHbaAhOJEiAcFryZbdsXtybwGnZI24","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ×"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 3"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ≈"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 六"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" or"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" so"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-SE3GseXPFPtEMBiSfLPUvjafl9bIpG4w","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ×"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 3"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ≈"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 六"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" or"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" so"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-CohqvtGJDtvWoU2KgEbgar8xl92x7jpy","type":"message","role":"assistant","content":[{"type":"text","text":"a終了 tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終了"], "max_tokens": 64, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-OXXuqY8rxYXJe5IoTHBw7sFylB9bu6vO","type":"message","role":"assistant","content":[{"type":"text","text":"a"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"終了","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-WuuN8HiMdC7bGBciFzLmddyYJeW4E31h","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"終"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"了"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["終了"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-xLmNzu0L3uRroTxlMpqHeohZ8Oocm9o3","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"終了"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-0iQ295jDMwMzY1cto9HAZoGlUqiOMJgU","type":"message","role":"assistant","content":[{"type":"text","text":"日END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-tQ6VM2qt4f6y5NjMmtrJ4pJxL2gs7hIx","type":"message","role":"assistant","content":[{"type":"text","text":"日"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"日"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"日"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-gBXZetQvEMVGOXroayAubZpzZMyal9YC","type":"message","role":"assistant","content":[{"type":"text","text":"Hello"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":3}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-5P2hVi70xQDBfdO7CNzjYy4M1JCMU1z5","type":"message","role":"assistant","content":[{"type":"text","text":"Hello"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-4ZTnGCak2YqUsu48ZTin8onTxyZqjQb0","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-lhUgtOJ3uq0wUZlTzYff8iBF66ffDbvN","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-EaFESqVQ6LXSkEQFhTVo6bDzx0QW4Cj7","type":"message","role":"assistant","content":[{"type":"text","text":"café and more tea"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["café"], "max_tokens": 64, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-E18z2W5aitUQNvKXc6qDniuJZpMZMKfO","type":"message","role":"assistant","content":[{"type":"text","text":"café and more tea"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":6}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-weh7hKcvtu5mZzfs0Adna7WMOGJQe8WX","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"cafe"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"́"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tea"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["café"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-NQZofRizCKZ2s6lybnCyhNeC94zDfrOi","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"cafe"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"́"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tea"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-O0dQEUl2QwRmSaFr54r5Lq0aYscVdPgW\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"a\Lb\Lc tail\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":17,\"input_tokens\":321,\"output_tokens\":7}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"scripted\", \"stop_sequences\": [\"\Lc\"], \"max_tokens\": 64, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"id\":\"chatcmpl-CCq28CHi9UKM82QfmqrNf3DpE9QNPSHe\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"a\Lb\"}],\"model\":\"scripted.gguf\",\"stop_reason\":\"end_turn\",\"stop_sequence\":\"\Lc\",\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":5}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-Q6AQaJUKAaUfD4Np7vsapaaiQZFQECD5\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"a\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\L\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"b\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\L\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"c\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\" tail\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":7}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"scripted\", \"stop_sequences\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-D8X6oAsfjyDy0GNeTmPQFnxxdJJqU2VO\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"scripted.gguf\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":337,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"a\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\Lb\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":\"\Lc\"},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
...
