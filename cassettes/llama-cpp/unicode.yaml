# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:33:50Z'}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:14Z', release: 3}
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
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"こんにちは終わりです"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-rAVGlJn6wN4o82mzelrkWScCQag6I5oO","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":34.185,"prompt_per_token_ms":0.10486196319018405,"prompt_per_second":9536.346350738628,"predicted_n":5,"predicted_ms":18.38,"predicted_per_token_ms":3.6759999999999997,"predicted_per_second":272.0348204570185}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"こんにちは"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QbtgWyrqg5duRGZZPgUW1QLM8EalqCov","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.641,"prompt_per_token_ms":7.641,"prompt_per_second":130.87292239235703,"predicted_n":2,"predicted_ms":8.166,"predicted_per_token_ms":4.083,"predicted_per_second":244.9179524859172}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"こんにちは"}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"わり"}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"です"}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-RzPEBWODh6vIfJPT5iYAIWke7nWSQhkb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.561,"prompt_per_token_ms":5.561,"prompt_per_second":179.8237727027513,"predicted_n":5,"predicted_ms":21.165,"predicted_per_token_ms":4.233,"predicted_per_second":236.23907394283015}}

        data: [DONE]

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-IRAwx2o085jFFTFrJWAkANkbFLs2ylIU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"こんにちは"}}],"created":1798234449,"id":"chatcmpl-IRAwx2o085jFFTFrJWAkANkbFLs2ylIU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-IRAwx2o085jFFTFrJWAkANkbFLs2ylIU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-IRAwx2o085jFFTFrJWAkANkbFLs2ylIU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.549,"prompt_per_token_ms":5.549,"prompt_per_second":180.21265092809514,"predicted_n":2,"predicted_ms":5.374,"predicted_per_token_ms":2.687,"predicted_per_second":372.16226274655753}}

        data: [DONE]

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"surf\U0001F30A is up\"}}],\"created\":1798234449,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-JmFraeAXfHQhlI2MuJsb0GRLCdmLyNjL\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":50.366,\"prompt_per_token_ms\":0.15690342679127725,\"prompt_per_second\":6373.347099233611,\"predicted_n\":5,\"predicted_ms\":20.982,\"predicted_per_token_ms\":4.1964,\"predicted_per_second\":238.29949480507105}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"surf"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DaWZf4rtHHwwFUVu1vsBt7XKFF8yB5JI","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.864,"prompt_per_token_ms":2.864,"prompt_per_second":349.1620111731844,"predicted_n":2,"predicted_ms":2.67,"predicted_per_token_ms":1.335,"predicted_per_second":749.0636704119851}}'
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"surf\"}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" is\"}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" up\"}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798234449,\"id\":\"chatcmpl-Ha87Sf00oRZlcffEhAQCVLoVegaMAv7r\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":5.712,\"prompt_per_token_ms\":5.712,\"prompt_per_second\":175.0700280112045,\"predicted_n\":5,\"predicted_ms\":19.656,\"predicted_per_token_ms\":3.9311999999999996,\"predicted_per_second\":254.3752543752544}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-HW2R2mpkp0JaoWlUVc5CxBMOKuPnje9C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"surf"}}],"created":1798234449,"id":"chatcmpl-HW2R2mpkp0JaoWlUVc5CxBMOKuPnje9C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-HW2R2mpkp0JaoWlUVc5CxBMOKuPnje9C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-HW2R2mpkp0JaoWlUVc5CxBMOKuPnje9C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.823,"prompt_per_token_ms":2.823,"prompt_per_second":354.23308537017357,"predicted_n":2,"predicted_ms":5.777,"predicted_per_token_ms":2.8885,"predicted_per_second":346.20045006058507}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終b tail"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-0rmyFjJZyOCBXy0n8Ji7wkKKjcSKjauW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":55.291,"prompt_per_token_ms":0.1722461059190031,"prompt_per_second":5805.646488578612,"predicted_n":6,"predicted_ms":26.352,"predicted_per_token_ms":4.392,"predicted_per_second":227.6867030965392}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-macO5n9L3qLxpQfK3XmunqrUSzVRYob4","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.861,"prompt_per_token_ms":2.861,"prompt_per_second":349.5281370150297,"predicted_n":3,"predicted_ms":10.663,"predicted_per_token_ms":3.5543333333333336,"predicted_per_second":281.34671293257054}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-wNqLVZwvMbzr7pcha1uL0AhNAz4VXWuR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.601,"prompt_per_token_ms":2.601,"prompt_per_second":384.46751249519417,"predicted_n":6,"predicted_ms":16.099,"predicted_per_token_ms":2.6831666666666667,"predicted_per_second":372.6939561463445}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-coLUcyiGe5rnXreTewFb4rF4EcKV6kSS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-coLUcyiGe5rnXreTewFb4rF4EcKV6kSS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-coLUcyiGe5rnXreTewFb4rF4EcKV6kSS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-coLUcyiGe5rnXreTewFb4rF4EcKV6kSS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":53.757,"prompt_per_token_ms":0.16746728971962616,"prompt_per_second":5971.3153635805575,"predicted_n":3,"predicted_ms":12.244,"predicted_per_token_ms":4.081333333333333,"predicted_per_second":245.01796798431886}}

        data: [DONE]

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終b tail"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gg92Z6barMUDWPKL78B8TBzdrOicod2A","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.707,"prompt_per_token_ms":2.707,"prompt_per_second":369.4126339120798,"predicted_n":6,"predicted_ms":12.603,"predicted_per_token_ms":2.1005,"predicted_per_second":476.07712449416806}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-ZXLTIrx4CyhjgNPuVjje6P4Y8fEARZaJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.856,"prompt_per_token_ms":2.856,"prompt_per_second":350.140056022409,"predicted_n":6,"predicted_ms":81.375,"predicted_per_token_ms":13.5625,"predicted_per_second":73.73271889400921}}

        data: [DONE]

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-y4NzvBbVyeJJ19yrQ7sRiiguKHC9R6Hq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.12,"prompt_per_token_ms":5.12,"prompt_per_second":195.3125,"predicted_n":4,"predicted_ms":14.327,"predicted_per_token_ms":3.58175,"predicted_per_second":279.1931318489565}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-lSqvBx9CFPb8m4etxKhE0u6zOp7Hrswy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-lSqvBx9CFPb8m4etxKhE0u6zOp7Hrswy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798234449,"id":"chatcmpl-lSqvBx9CFPb8m4etxKhE0u6zOp7Hrswy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-lSqvBx9CFPb8m4etxKhE0u6zOp7Hrswy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-lSqvBx9CFPb8m4etxKhE0u6zOp7Hrswy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.193,"prompt_per_token_ms":3.193,"prompt_per_second":313.18509238960223,"predicted_n":4,"predicted_ms":19.435,"predicted_per_token_ms":4.85875,"predicted_per_second":205.81425263699512}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a日END tail"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-VDFzCuIRtslrxKcuqUSyHqNS2oXlj3HY","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":45.647,"prompt_per_token_ms":0.142646875,"prompt_per_second":7010.318312265867,"predicted_n":5,"predicted_ms":19.477,"predicted_per_token_ms":3.8954,"predicted_per_second":256.7130461570057}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a日"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VXhoWx0yR7Ltb0IpnsAA6R47EkFsHPFJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.931,"prompt_per_token_ms":2.931,"prompt_per_second":341.180484476288,"predicted_n":3,"predicted_ms":5.877,"predicted_per_token_ms":1.9589999999999999,"predicted_per_second":510.46452271567125}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日END"}}],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-8bVVr4BwIIb1qYibdhXHwAnUP2bxbezf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.043,"prompt_per_token_ms":3.043,"prompt_per_second":328.62306933946763,"predicted_n":5,"predicted_ms":12.149,"predicted_per_token_ms":2.4297999999999997,"predicted_per_second":411.5565067083711}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-f3xJlyoW0Z372Lmlz1UqaM3XxNp9bxmb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234449,"id":"chatcmpl-f3xJlyoW0Z372Lmlz1UqaM3XxNp9bxmb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798234449,"id":"chatcmpl-f3xJlyoW0Z372Lmlz1UqaM3XxNp9bxmb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.481,"prompt_per_token_ms":5.481,"prompt_per_second":182.4484583105273,"predicted_n":3,"predicted_ms":10.988,"predicted_per_token_ms":3.6626666666666665,"predicted_per_second":273.02511831088464}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-f3xJlyoW0Z372Lmlz1UqaM3XxNp9bxmb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-f3xJlyoW0Z372Lmlz1UqaM3XxNp9bxmb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.481,"prompt_per_token_ms":5.481,"prompt_per_second":182.4484583105273,"predicted_n":3,"predicted_ms":10.988,"predicted_per_token_ms":3.6626666666666665,"predicted_per_second":273.02511831088464}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798369837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-mRSulvPGpF7lyl8hhrkPgfmFVrF1QQKi","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":141.828,"prompt_per_token_ms":0.44183177570093457,"prompt_per_second":2263.304848125899,"predicted_n":5,"predicted_ms":26.624,"predicted_per_token_ms":5.3248,"predicted_per_second":187.80048076923077}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798369837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-xWvQIBt3vQ8I2z2I9jalOlPf6JRvsDBC","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.689,"prompt_per_token_ms":2.689,"prompt_per_second":371.8854592785422,"predicted_n":5,"predicted_ms":37.91,"predicted_per_token_ms":7.581999999999999,"predicted_per_second":131.89132155104195}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-lV5HAmvZ2RYcmdvnHYxcyeWPeVYTJsUv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":98.826,"prompt_per_token_ms":0.30786915887850463,"prompt_per_second":3248.1330823872263,"predicted_n":6,"predicted_ms":25.071,"predicted_per_token_ms":4.1785000000000005,"predicted_per_second":239.32033026205576}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-PyfXXLz0GM2abCldq170OqceOmlyOUBR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.105,"prompt_per_token_ms":2.105,"prompt_per_second":475.05938242280286,"predicted_n":2,"predicted_ms":9.866,"predicted_per_token_ms":4.933,"predicted_per_second":202.71639975674032}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aENDFBC tail"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-XGaFFgNC2RHzCFzsNpcnjr8TppTJFImC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":91.882,"prompt_per_token_ms":0.28623676012461063,"prompt_per_second":3493.611371106419,"predicted_n":5,"predicted_ms":20.051,"predicted_per_token_ms":4.010199999999999,"predicted_per_second":249.3641214902}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-fu4rgfS5AxWLTGawN0nLvXv8twsRRUkc","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.99,"prompt_per_token_ms":1.99,"prompt_per_second":502.51256281407035,"predicted_n":2,"predicted_ms":8.008,"predicted_per_token_ms":4.004,"predicted_per_second":249.75024975024976}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-UdBpJplkDxs7BoKBxwNGgVqnWJA3hyIF","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":80.869,"prompt_per_token_ms":0.252715625,"prompt_per_second":3957.016903881586,"predicted_n":8,"predicted_ms":40.277,"predicted_per_token_ms":5.034625,"predicted_per_second":198.62452516324453}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798369843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-oH8J72ojNmJeGB7GabzQYfaQuzMTIbtK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.051,"prompt_per_token_ms":2.051,"prompt_per_second":487.5670404680643,"predicted_n":4,"predicted_ms":16.0,"predicted_per_token_ms":4.0,"predicted_per_second":250.0}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aCFBJGH tail"}}],"created":1798369844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-4qU7RFNkhYiwGCwM0vCb1wLq7l9tOEiS","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":82.555,"prompt_per_token_ms":0.25798437500000004,"prompt_per_second":3876.203742959239,"predicted_n":5,"predicted_ms":24.719,"predicted_per_token_ms":4.9438,"predicted_per_second":202.27355475545127}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798369844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Ny9X4LCEQBULcoZ0h3xifSgMzSnoLWAq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.962,"prompt_per_token_ms":1.962,"prompt_per_second":509.683995922528,"predicted_n":2,"predicted_ms":1.754,"predicted_per_token_ms":0.877,"predicted_per_second":1140.2508551881415}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END日"}}],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369838,"id":"chatcmpl-a2Lwme1IXmBOQHuq2efeAsYVdfaEpyUT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.869,"prompt_per_token_ms":2.869,"prompt_per_second":348.5535029627047,"predicted_n":5,"predicted_ms":39.611,"predicted_per_token_ms":7.922199999999999,"predicted_per_second":126.22756305066775}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END日"}}],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369838,"id":"chatcmpl-DnaOagsOh5iYRaEg8P7Opmv7yoF8XnpU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.711,"prompt_per_token_ms":2.711,"prompt_per_second":368.8675765400221,"predicted_n":5,"predicted_ms":38.776,"predicted_per_token_ms":7.7552,"predicted_per_second":128.94573963276252}}

        data: [DONE]

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,END tail\"}}],\"created\":1798234450,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-PG2rzSXMBgQXbd4Ayoft4NeI9NoDWSR1\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":48.191,\"prompt_per_token_ms\":0.1501277258566978,\"prompt_per_second\":6660.99479155859,\"predicted_n\":7,\"predicted_ms\":27.431,\"predicted_per_token_ms\":3.918714285714286,\"predicted_per_second\":255.1857387627137}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,\"}}],\"created\":1798234450,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-jmMRUxP2O4J0a4RdrNNFZ3iiCcQtrg4q\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":3.362,\"prompt_per_token_ms\":3.362,\"prompt_per_second\":297.441998810232,\"predicted_n\":5,\"predicted_ms\":17.248,\"predicted_per_token_ms\":3.4496,\"predicted_per_second\":289.8886827458256}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"é\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"日本\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"END\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" tail\"}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798234450,\"id\":\"chatcmpl-937XuuwaraQzgdmLVo4rLCscZs2J4TGr\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.876,\"prompt_per_token_ms\":2.876,\"prompt_per_second\":347.70514603616135,\"predicted_n\":7,\"predicted_ms\":27.103,\"predicted_per_token_ms\":3.871857142857143,\"predicted_per_second\":258.27399180902484}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"é\"}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"日本\"}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798234450,\"id\":\"chatcmpl-yEoBszaB0jhkqjjmm87GszfCwLnqRdjg\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":51.621,\"prompt_per_token_ms\":51.621,\"prompt_per_second\":19.37196102361442,\"predicted_n\":5,\"predicted_ms\":122.638,\"predicted_per_token_ms\":24.5276,\"predicted_per_second\":40.77039742983415}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-dZ4yf4Ym4hkk6Ae3DK8BWxo2VrZIzZ54","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":51.864,"prompt_per_token_ms":0.1615700934579439,"prompt_per_second":6189.264229523369,"predicted_n":8,"predicted_ms":137.129,"predicted_per_token_ms":17.141125,"predicted_per_second":58.339228026165145}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Bl4vY02tqpsuI5H3LtVqPP0yQB11HYIZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.798,"prompt_per_token_ms":5.798,"prompt_per_second":172.47326664367023,"predicted_n":8,"predicted_ms":36.654,"predicted_per_token_ms":4.58175,"predicted_per_second":218.25721612920825}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ×"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ≈"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 六"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-vafKB2ELtbj2c6NsTqymtIVSmw8Jrn4a","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.064,"prompt_per_token_ms":4.064,"prompt_per_second":246.06299212598424,"predicted_n":8,"predicted_ms":36.968,"predicted_per_token_ms":4.621,"predicted_per_second":216.40337589266392}}

        data: [DONE]

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ×"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ≈"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 六"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-PsU8eM2eGbLH3rrQnsTVkKfn5yESBi54","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.218,"prompt_per_token_ms":3.218,"prompt_per_second":310.75201988812927,"predicted_n":8,"predicted_ms":85.665,"predicted_per_token_ms":10.708125,"predicted_per_second":93.38703087608708}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終了 tail"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-0FyEevCuFEt7E9io0IRmUCd3r6BG5RPV","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":50.275,"prompt_per_token_ms":0.15661993769470406,"prompt_per_second":6384.883142715067,"predicted_n":5,"predicted_ms":20.721,"predicted_per_token_ms":4.1442,"predicted_per_second":241.30109550697358}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-FHbmUitQSgdc89wSG8G5QA1rxEvvBvZV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.963,"prompt_per_token_ms":2.963,"prompt_per_second":337.4957813027337,"predicted_n":3,"predicted_ms":5.205,"predicted_per_token_ms":1.735,"predicted_per_second":576.3688760806916}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"了"}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-rg0jv8e02lgm4a7nxPCMqm3lpVWFfkkS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.015,"prompt_per_token_ms":5.015,"prompt_per_second":199.40179461615156,"predicted_n":5,"predicted_ms":22.183,"predicted_per_token_ms":4.4366,"predicted_per_second":225.39782716494614}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-ge701pJvJFRJ5rOph51XxUntgPEtbRn4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798234450,"id":"chatcmpl-ge701pJvJFRJ5rOph51XxUntgPEtbRn4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-ge701pJvJFRJ5rOph51XxUntgPEtbRn4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-ge701pJvJFRJ5rOph51XxUntgPEtbRn4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.023,"prompt_per_token_ms":3.023,"prompt_per_second":330.797221303341,"predicted_n":3,"predicted_ms":13.269,"predicted_per_token_ms":4.423,"predicted_per_second":226.09088853719192}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"日END tail"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Lfz9CIQugRnQqb0eay7SCbfcFA1Z9XG5","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":47.096,"prompt_per_token_ms":0.14671651090342677,"prompt_per_second":6815.865466281638,"predicted_n":6,"predicted_ms":27.549,"predicted_per_token_ms":4.5915,"predicted_per_second":217.79374931939455}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"日"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NpaI7RrzkV9y6MMFAKvhlE1U4jfnfUFc","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.968,"prompt_per_token_ms":4.968,"prompt_per_second":201.28824476650564,"predicted_n":4,"predicted_ms":19.774,"predicted_per_token_ms":4.9435,"predicted_per_second":202.28582987761706}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798234450,"id":"chatcmpl-83qOTUsy09kUXtGS1Jc5ksF3pjMTcJNs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234450,"id":"chatcmpl-83qOTUsy09kUXtGS1Jc5ksF3pjMTcJNs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234450,"id":"chatcmpl-83qOTUsy09kUXtGS1Jc5ksF3pjMTcJNs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-83qOTUsy09kUXtGS1Jc5ksF3pjMTcJNs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-83qOTUsy09kUXtGS1Jc5ksF3pjMTcJNs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.985,"prompt_per_token_ms":2.985,"prompt_per_second":335.00837520938023,"predicted_n":6,"predicted_ms":24.842,"predicted_per_token_ms":4.140333333333333,"predicted_per_second":241.5264471459625}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798234450,"id":"chatcmpl-B3AgOJ7qQziXZiiTWhBsx3KAy2npqFLh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-B3AgOJ7qQziXZiiTWhBsx3KAy2npqFLh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-B3AgOJ7qQziXZiiTWhBsx3KAy2npqFLh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.77,"prompt_per_token_ms":4.77,"prompt_per_second":209.643605870021,"predicted_n":4,"predicted_ms":12.188,"predicted_per_token_ms":3.047,"predicted_per_second":328.1916639317361}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7WFL3zK4aymoZUeBzuKZ7xbv9CD9VEY2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":52.974,"prompt_per_token_ms":0.16502803738317756,"prompt_per_second":6059.576395967833,"predicted_n":3,"predicted_ms":10.34,"predicted_per_token_ms":3.4466666666666668,"predicted_per_second":290.1353965183752}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798234450,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-UOUNp9sus1iZOfDJPMGdJ79z3E85wwV1","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.093,"prompt_per_token_ms":7.093,"prompt_per_second":140.98406880022557,"predicted_n":3,"predicted_ms":5.583,"predicted_per_token_ms":1.861,"predicted_per_second":537.345513164965}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-ZiOk0W3JCcA7BRgCUBWJRE8HJ7TsZcPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234450,"id":"chatcmpl-ZiOk0W3JCcA7BRgCUBWJRE8HJ7TsZcPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-ZiOk0W3JCcA7BRgCUBWJRE8HJ7TsZcPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-ZiOk0W3JCcA7BRgCUBWJRE8HJ7TsZcPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.043,"prompt_per_token_ms":3.043,"prompt_per_second":328.62306933946763,"predicted_n":3,"predicted_ms":15.597,"predicted_per_token_ms":5.199,"predicted_per_second":192.34468166955185}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234450,"id":"chatcmpl-lfbusUebXN9X3liCAtKBOwJYidVLcjv4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234450,"id":"chatcmpl-lfbusUebXN9X3liCAtKBOwJYidVLcjv4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234450,"id":"chatcmpl-lfbusUebXN9X3liCAtKBOwJYidVLcjv4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234450,"id":"chatcmpl-lfbusUebXN9X3liCAtKBOwJYidVLcjv4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.858,"prompt_per_token_ms":2.858,"prompt_per_second":349.8950314905528,"predicted_n":3,"predicted_ms":8.431,"predicted_per_token_ms":2.810333333333333,"predicted_per_second":355.8296761949947}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"café and more tea"}}],"created":1798234451,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-GQ57PaWjSz4KZpl64hMLjXq8XeVkjG09","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":48.86,"prompt_per_token_ms":0.15221183800623053,"prompt_per_second":6569.791240278347,"predicted_n":6,"predicted_ms":72.629,"predicted_per_token_ms":12.104833333333334,"predicted_per_second":82.6116289636371}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"café and more tea"}}],"created":1798234451,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MvhmjzmD2reEyTCX7ggBJiviZT8A8c3k","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.345,"prompt_per_token_ms":4.345,"prompt_per_second":230.14959723820485,"predicted_n":6,"predicted_ms":18.164,"predicted_per_token_ms":3.0273333333333334,"predicted_per_second":330.323717242898}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"cafe"}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"́"}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tea"}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234451,"id":"chatcmpl-Vz11x9oEOKWpAI4rkaMVnDaUhtZZSMMp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.153,"prompt_per_token_ms":4.153,"prompt_per_second":240.7897905128823,"predicted_n":6,"predicted_ms":21.231,"predicted_per_token_ms":3.5385000000000004,"predicted_per_second":282.60562385191463}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"cafe"}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"́"}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tea"}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234451,"id":"chatcmpl-xWPicaaAG0B8sB63MOipiADo3piMCYX1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":30.172,"prompt_per_token_ms":30.172,"prompt_per_second":33.14331167970303,"predicted_n":6,"predicted_ms":17.725,"predicted_per_token_ms":2.954166666666667,"predicted_per_second":338.50493653032436}}

        data: [DONE]

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\Lc tail\"}}],\"created\":1798234451,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-V2TrbAOdQoQ5gOQuNX6H2mrKOGUI1NM4\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":51.31,\"prompt_per_token_ms\":0.15984423676012463,\"prompt_per_second\":6256.0904307152605,\"predicted_n\":7,\"predicted_ms\":24.326,\"predicted_per_token_ms\":3.475142857142857,\"predicted_per_second\":287.75795445202664}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\"}}],\"created\":1798234451,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-QYJNk8SgMoGgz0pREJk3BaJ9PzQ19UoF\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":4.46,\"prompt_per_token_ms\":4.46,\"prompt_per_second\":224.2152466367713,\"predicted_n\":5,\"predicted_ms\":12.839,\"predicted_per_token_ms\":2.5678,\"predicted_per_second\":389.43842978425107}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"b\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"c\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" tail\"}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798234451,\"id\":\"chatcmpl-3XY2UV0Gah2GvOQaDET1bzmDeG4xH4Ie\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":4.445,\"prompt_per_token_ms\":4.445,\"prompt_per_second\":224.97187851518558,\"predicted_n\":7,\"predicted_ms\":22.802,\"predicted_per_token_ms\":3.2574285714285716,\"predicted_per_second\":306.99061485834574}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798234451,\"id\":\"chatcmpl-ZpIBrgBfyu9M45fW2AyOxuPBswTHzJG3\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798234451,\"id\":\"chatcmpl-ZpIBrgBfyu9M45fW2AyOxuPBswTHzJG3\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\Lb\"}}],\"created\":1798234451,\"id\":\"chatcmpl-ZpIBrgBfyu9M45fW2AyOxuPBswTHzJG3\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798234451,\"id\":\"chatcmpl-ZpIBrgBfyu9M45fW2AyOxuPBswTHzJG3\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798234451,\"id\":\"chatcmpl-ZpIBrgBfyu9M45fW2AyOxuPBswTHzJG3\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":2.271,\"prompt_per_token_ms\":2.271,\"prompt_per_second\":440.33465433729634,\"predicted_n\":5,\"predicted_ms\":8.853,\"predicted_per_token_ms\":1.7706,\"predicted_per_second\":564.7803004631198}}\n\ndata: [DONE]\n\n"
...
