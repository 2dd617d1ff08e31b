# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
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
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-ignored: 2}
    match-then-half-character whole 0 inside-token:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: match-then-half-character whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}'}
    match-then-half-character whole 0 non-ascii:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: match-then-half-character whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e4446"},{"bytes":"4243"},{"bytes":"207461696c"}],"stop":["END"]}'}
    match-then-half-character whole 0 other-tokens:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: match-then-half-character whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}'}
    match-then-half-character whole 0 stop-text:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: match-then-half-character whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"4346424a"},{"bytes":"4748"},{"bytes":"207461696c"}],"stop":["CFB"]}'}
    match-then-half-character stream:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-ignored: 3}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"こんにちは終わりです"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ef72R7bhZiLTECSBt400v4ELAE2XPoKn","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":209.632,"prompt_per_token_ms":0.6530591900311526,"prompt_per_second":1531.254770264082,"predicted_n":5,"predicted_ms":26.68,"predicted_per_token_ms":6.67,"predicted_per_second":149.92503748125938}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"こんにちは"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-xHIfGYVYYNHreA7PtUpWw3H1zNgI7mLw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.393,"prompt_per_token_ms":8.393,"prompt_per_second":119.14690813773382,"predicted_n":2,"predicted_ms":6.398,"predicted_per_token_ms":6.398,"predicted_per_second":156.29884338855894}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"こんにちは"}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"わり"}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"です"}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-Uj75qdEG9jbQ3SmY6WKTGp2m4MZV0paJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.537,"prompt_per_token_ms":11.537,"prompt_per_second":86.67764583513912,"predicted_n":5,"predicted_ms":20.598,"predicted_per_token_ms":5.1495,"predicted_per_second":194.1936110301971}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-lghDLOBvt2iaDKZ4slXRQeTEiZcEkNSh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"こんにちは"}}],"created":1798609065,"id":"chatcmpl-lghDLOBvt2iaDKZ4slXRQeTEiZcEkNSh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-lghDLOBvt2iaDKZ4slXRQeTEiZcEkNSh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-lghDLOBvt2iaDKZ4slXRQeTEiZcEkNSh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":104.022,"prompt_per_token_ms":104.022,"prompt_per_second":9.613351021899213,"predicted_n":2,"predicted_ms":6.168,"predicted_per_token_ms":6.168,"predicted_per_second":162.12710765239947}}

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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"surf\U0001F30A is up\"}}],\"created\":1798609065,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-Mc7H2VdC4YiAxYWLBfPA8xmB3yOoaj07\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":209.76,\"prompt_per_token_ms\":0.6534579439252336,\"prompt_per_second\":1530.3203661327232,\"predicted_n\":5,\"predicted_ms\":26.257,\"predicted_per_token_ms\":6.56425,\"predicted_per_second\":152.34032829340745}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"surf"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Q81kd2EbzjD3BA1IoNnc42UrILllRqAa","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.429,"prompt_per_token_ms":8.429,"prompt_per_second":118.63803535413453,"predicted_n":2,"predicted_ms":3.652,"predicted_per_token_ms":3.652,"predicted_per_second":273.82256297918946}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"surf\"}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" is\"}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" up\"}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609065,\"id\":\"chatcmpl-kaVvuPOsuQOIqYnHVAKIc4OL7m7dItv8\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":7.446,\"prompt_per_token_ms\":7.446,\"prompt_per_second\":134.30029546065,\"predicted_n\":5,\"predicted_ms\":20.809,\"predicted_per_token_ms\":5.20225,\"predicted_per_second\":192.22451823730117}}\n\ndata: [DONE]\n\n"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-lp9jmScDV7KRAz2labG7ZUOfKjKSanQr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"surf"}}],"created":1798609065,"id":"chatcmpl-lp9jmScDV7KRAz2labG7ZUOfKjKSanQr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-lp9jmScDV7KRAz2labG7ZUOfKjKSanQr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-lp9jmScDV7KRAz2labG7ZUOfKjKSanQr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.449,"prompt_per_token_ms":11.449,"prompt_per_second":87.34387282732116,"predicted_n":2,"predicted_ms":7.78,"predicted_per_token_ms":7.78,"predicted_per_second":128.53470437017995}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終b tail"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-YbPj9MDHvogGqcmF88WA8BV5E8x8nMiq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":108.243,"prompt_per_token_ms":0.33720560747663547,"prompt_per_second":2965.5497353177575,"predicted_n":6,"predicted_ms":23.935,"predicted_per_token_ms":4.787,"predicted_per_second":208.89910173386255}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-lGKyZKEInSP5GguyiBJ2g6bMwSGP4asq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":120.792,"prompt_per_token_ms":0.37629906542056074,"prompt_per_second":2657.4607589906614,"predicted_n":3,"predicted_ms":25.234,"predicted_per_token_ms":12.617,"predicted_per_second":79.2581437742728}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-ZvxK6YymUecdP2U0ocOqziZeYVcb1Iuo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.581,"prompt_per_token_ms":8.581,"prompt_per_second":116.5365342034728,"predicted_n":6,"predicted_ms":21.328,"predicted_per_token_ms":4.2656,"predicted_per_second":234.43360840210056}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-lHzRuj7QroqjNZ5ZjmAJhvCTJPCWxuvC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609065,"id":"chatcmpl-lHzRuj7QroqjNZ5ZjmAJhvCTJPCWxuvC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-lHzRuj7QroqjNZ5ZjmAJhvCTJPCWxuvC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-lHzRuj7QroqjNZ5ZjmAJhvCTJPCWxuvC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.874,"prompt_per_token_ms":7.874,"prompt_per_second":127.00025400050801,"predicted_n":3,"predicted_ms":23.594,"predicted_per_token_ms":11.797,"predicted_per_second":84.76731372382808}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終b tail"}}],"created":1798609065,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7RDcg52Z2rUcKIXeVr5IEq8K9tpbu2Bw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.689,"prompt_per_token_ms":8.689,"prompt_per_second":115.08804235239958,"predicted_n":6,"predicted_ms":159.325,"predicted_per_token_ms":31.865,"predicted_per_second":31.382394476698575}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609065,"id":"chatcmpl-IYI1VFlLqFnpGQoqYLhl522IWfPdIzTD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.728,"prompt_per_token_ms":8.728,"prompt_per_second":114.57378551787352,"predicted_n":6,"predicted_ms":41.646,"predicted_per_token_ms":8.3292,"predicted_per_second":120.05954953657013}}

        data: [DONE]

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OCRQqPMHClVzD34umwzBFcuWXWqD7Z2q","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.772,"prompt_per_token_ms":7.772,"prompt_per_second":128.66700977869274,"predicted_n":4,"predicted_ms":14.507,"predicted_per_token_ms":4.835666666666667,"predicted_per_second":206.79671882539463}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609066,"id":"chatcmpl-OmadCt7PWXBE6EUdwi7dO7Ez7wgmX3Nu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609066,"id":"chatcmpl-OmadCt7PWXBE6EUdwi7dO7Ez7wgmX3Nu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798609066,"id":"chatcmpl-OmadCt7PWXBE6EUdwi7dO7Ez7wgmX3Nu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609066,"id":"chatcmpl-OmadCt7PWXBE6EUdwi7dO7Ez7wgmX3Nu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609066,"id":"chatcmpl-OmadCt7PWXBE6EUdwi7dO7Ez7wgmX3Nu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.338,"prompt_per_token_ms":16.338,"prompt_per_second":61.20700208103807,"predicted_n":4,"predicted_ms":135.313,"predicted_per_token_ms":45.10433333333333,"predicted_per_second":22.170818768337114}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a日END tail"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-5iGBKWK4gUYhDpmBpN7LqgCFzmaRcW9S","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":111.213,"prompt_per_token_ms":0.347540625,"prompt_per_second":2877.3614595416007,"predicted_n":5,"predicted_ms":141.75,"predicted_per_token_ms":35.4375,"predicted_per_second":28.21869488536155}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a日"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-PzrEuMDFqcVAVqT4EJ19B3ZFeKJqbrAG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.668,"prompt_per_token_ms":10.668,"prompt_per_second":93.73828271466067,"predicted_n":3,"predicted_ms":12.936,"predicted_per_token_ms":6.468,"predicted_per_second":154.60729746444034}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日END"}}],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609066,"id":"chatcmpl-A1bhzh0e5p1f9P42YUKZEp4fnDUt5ZHM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":21.892,"prompt_per_token_ms":21.892,"prompt_per_second":45.678786771423354,"predicted_n":5,"predicted_ms":30.573,"predicted_per_token_ms":7.64325,"predicted_per_second":130.83439636280377}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609066,"id":"chatcmpl-b3hMzUQ1RKbQLV37sfK3v9kd8krh8Z73","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609066,"id":"chatcmpl-b3hMzUQ1RKbQLV37sfK3v9kd8krh8Z73","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798609066,"id":"chatcmpl-b3hMzUQ1RKbQLV37sfK3v9kd8krh8Z73","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.714,"prompt_per_token_ms":14.714,"prompt_per_second":67.96248470844094,"predicted_n":3,"predicted_ms":27.733,"predicted_per_token_ms":13.8665,"predicted_per_second":72.11625139725237}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609066,"id":"chatcmpl-b3hMzUQ1RKbQLV37sfK3v9kd8krh8Z73","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609066,"id":"chatcmpl-b3hMzUQ1RKbQLV37sfK3v9kd8krh8Z73","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.714,"prompt_per_token_ms":14.714,"prompt_per_second":67.96248470844094,"predicted_n":3,"predicted_ms":27.733,"predicted_per_token_ms":13.8665,"predicted_per_second":72.11625139725237}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-EZJSynCv8kz0iGEXyfHijeP0uKDZ7ulX","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":108.493,"prompt_per_token_ms":0.339040625,"prompt_per_second":2949.499046021402,"predicted_n":5,"predicted_ms":26.777,"predicted_per_token_ms":6.69425,"predicted_per_second":149.38193225529372}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-hBbZHgYQ5qjpwQSjwba8VQugo0cUZzr6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":21.942,"prompt_per_token_ms":21.942,"prompt_per_second":45.574696928265425,"predicted_n":5,"predicted_ms":30.175,"predicted_per_token_ms":7.54375,"predicted_per_second":132.56006628003314}}'
- stopcheck:
    cells: [match-then-half-character whole 0 inside-token]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-CsQY5eLBFE86NrjCWG2ltB6MaAsJGABa","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":91.803,"prompt_per_token_ms":0.2859906542056075,"prompt_per_second":3496.6177575896213,"predicted_n":6,"predicted_ms":85.258,"predicted_per_token_ms":17.0516,"predicted_per_second":58.645523000774126}}'
- stopcheck:
    cells: [match-then-half-character whole 0 inside-token]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-k3K3BXRi3Z4D4FFt8AW7FOMDXX4RO9Uj","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.954,"prompt_per_token_ms":5.954,"prompt_per_second":167.95431642593215,"predicted_n":2,"predicted_ms":1.688,"predicted_per_token_ms":1.688,"predicted_per_second":592.4170616113744}}'
- stopcheck:
    cells: [match-then-half-character whole 0 non-ascii]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aENDFBC tail"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-LvCcxQd0sDV46Rj3hcpmJwGK5TE3pO6Z","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":65.232,"prompt_per_token_ms":0.20321495327102804,"prompt_per_second":4920.897718910964,"predicted_n":5,"predicted_ms":20.122,"predicted_per_token_ms":5.0305,"predicted_per_second":198.78739687903786}}'
- stopcheck:
    cells: [match-then-half-character whole 0 non-ascii]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mr3KNevmTANWVMg9lEkdyluGmUW8t9Wa","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.919,"prompt_per_token_ms":5.919,"prompt_per_second":168.94745734076704,"predicted_n":2,"predicted_ms":1.995,"predicted_per_token_ms":1.995,"predicted_per_second":501.25313283208015}}'
- stopcheck:
    cells: [match-then-half-character whole 0 other-tokens]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aEND日 tail"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-2nFOlxZEK5iNRqOEI1XuRoAgnU3d3ov8","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":79.703,"prompt_per_token_ms":0.249071875,"prompt_per_second":4014.9053360601233,"predicted_n":8,"predicted_ms":125.481,"predicted_per_token_ms":17.925857142857144,"predicted_per_second":55.785338019301726}}'
- stopcheck:
    cells: [match-then-half-character whole 0 other-tokens]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KQxOAwGEDQbWFbEn03zHt3irqszqcKBb","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.803,"prompt_per_token_ms":7.803,"prompt_per_second":128.15583749839806,"predicted_n":4,"predicted_ms":17.222,"predicted_per_token_ms":5.740666666666667,"predicted_per_second":174.19579607478806}}'
- stopcheck:
    cells: [match-then-half-character whole 0 stop-text]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"aCFBJGH tail"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-XkMwvhnBaUc470YBceObwM3Xx6gO2QTv","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":90.292,"prompt_per_token_ms":0.2821625,"prompt_per_second":3544.057059318655,"predicted_n":5,"predicted_ms":27.764,"predicted_per_token_ms":6.941,"predicted_per_second":144.07145944388418}}'
- stopcheck:
    cells: [match-then-half-character whole 0 stop-text]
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-rQhB8RxedlQu3ZYM2P5MA3FeyMMU2mBJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.763,"prompt_per_token_ms":7.763,"prompt_per_second":128.8161793121216,"predicted_n":2,"predicted_ms":6.515,"predicted_per_token_ms":6.515,"predicted_per_second":153.49194167306217}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END日"}}],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609066,"id":"chatcmpl-aNB4z5Aj4loX610eTrSnKXEeNCEC6wnF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.409,"prompt_per_token_ms":7.409,"prompt_per_second":134.97098123903362,"predicted_n":5,"predicted_ms":144.363,"predicted_per_token_ms":36.09075,"predicted_per_second":27.707930702465312}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END日"}}],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609066,"id":"chatcmpl-3mSD5ltr8B1nTSrdP4mmqQyUpdCuPab4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.984,"prompt_per_token_ms":3.984,"prompt_per_second":251.00401606425703,"predicted_n":5,"predicted_ms":29.178,"predicted_per_token_ms":7.2945,"predicted_per_second":137.0895880457879}}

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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,END tail\"}}],\"created\":1798609066,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-QizWheApbJAZkc0qI1j6Rv2MoAhcvaWd\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":116.305,\"prompt_per_token_ms\":0.36232087227414334,\"prompt_per_second\":2759.9845234512704,\"predicted_n\":7,\"predicted_ms\":21.545,\"predicted_per_token_ms\":3.5908333333333338,\"predicted_per_second\":278.4868879090276}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,\"}}],\"created\":1798609066,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-VFzgyaf5ZAkD4dPxuRBG6YtYdI0DwLdJ\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":11.275,\"prompt_per_token_ms\":11.275,\"prompt_per_second\":88.69179600886918,\"predicted_n\":5,\"predicted_ms\":17.245,\"predicted_per_token_ms\":4.31125,\"predicted_per_second\":231.9512902290519}}"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"é\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"日本\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"END\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" tail\"}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609066,\"id\":\"chatcmpl-kwYL8yCpE4yoJNz6kOy0rr4nL3BsOs3d\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":7.385,\"prompt_per_token_ms\":7.385,\"prompt_per_second\":135.40961408259986,\"predicted_n\":7,\"predicted_ms\":70.76,\"predicted_per_token_ms\":11.793333333333335,\"predicted_per_second\":84.79366873940079}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"é\"}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"日本\"}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609067,\"id\":\"chatcmpl-gIq6ftzykIctRkLHLQgf6p938YfNgGKZ\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":15.249,\"prompt_per_token_ms\":15.249,\"prompt_per_second\":65.5780706931602,\"predicted_n\":5,\"predicted_ms\":39.964,\"predicted_per_token_ms\":9.991,\"predicted_per_second\":100.09008107296567}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so"}}],"created":1798609066,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ZWFJqStDOYjuvPbbyEMBFd85CJuueSbc","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":153.613,"prompt_per_token_ms":0.47854517133956387,"prompt_per_second":2089.666890172056,"predicted_n":8,"predicted_ms":83.283,"predicted_per_token_ms":11.897571428571428,"predicted_per_second":84.05076666306448}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Dm49sdeC7ZBUfWGiwZyRqD1AcoV0O1z1","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.627,"prompt_per_token_ms":13.627,"prompt_per_second":73.38372349012988,"predicted_n":8,"predicted_ms":59.704,"predicted_per_token_ms":8.529142857142856,"predicted_per_second":117.24507570682032}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ×"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ≈"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 六"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609067,"id":"chatcmpl-LOsqrVZjKISdkwHFxUKaCKZE1SygHgI4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":110.548,"prompt_per_token_ms":110.548,"prompt_per_second":9.045844339110612,"predicted_n":8,"predicted_ms":63.994,"predicted_per_token_ms":9.142,"predicted_per_second":109.38525486764385}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ×"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ≈"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 六"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609067,"id":"chatcmpl-hQbDDiKWoXWenZO5DflkxCqx7p3Upn7F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.492,"prompt_per_token_ms":3.492,"prompt_per_second":286.368843069874,"predicted_n":8,"predicted_ms":64.309,"predicted_per_token_ms":9.187,"predicted_per_second":108.8494611951671}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a終了 tail"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-BfoUEQ2CLVHBEJ5mBG5CNzEkCeGL4azR","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":110.632,"prompt_per_token_ms":0.34464797507788164,"prompt_per_second":2901.5113167980326,"predicted_n":5,"predicted_ms":32.225,"predicted_per_token_ms":8.05625,"predicted_per_second":124.12723041117144}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2X1n0qMHgif5CpesYJCqtewrlcZofWMu","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.776,"prompt_per_token_ms":11.776,"prompt_per_second":84.91847826086956,"predicted_n":3,"predicted_ms":15.968,"predicted_per_token_ms":7.984,"predicted_per_second":125.25050100200401}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"終"}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"了"}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609067,"id":"chatcmpl-QCZ9WM9WzkBpRcbYYgJhqjXlp7IDxJut","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.129,"prompt_per_token_ms":12.129,"prompt_per_second":82.44702778464837,"predicted_n":5,"predicted_ms":28.68,"predicted_per_token_ms":7.17,"predicted_per_second":139.4700139470014}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609067,"id":"chatcmpl-BH6kxn5xWQhnEacAI39lHyMHHLXtWLGz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609067,"id":"chatcmpl-BH6kxn5xWQhnEacAI39lHyMHHLXtWLGz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609067,"id":"chatcmpl-BH6kxn5xWQhnEacAI39lHyMHHLXtWLGz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609067,"id":"chatcmpl-BH6kxn5xWQhnEacAI39lHyMHHLXtWLGz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":131.498,"prompt_per_token_ms":131.498,"prompt_per_second":7.604678398150543,"predicted_n":3,"predicted_ms":19.59,"predicted_per_token_ms":9.795,"predicted_per_second":102.09290454313425}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"日END tail"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EWsVqCqMjuKG6u5DNTMXk6afeCPFytBj","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":131.444,"prompt_per_token_ms":0.40948286604361367,"prompt_per_second":2442.104622500837,"predicted_n":6,"predicted_ms":37.275,"predicted_per_token_ms":7.455,"predicted_per_second":134.1381623071764}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"日"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-kCQ8xscEE5rfz0XOevaRkzH2o8vz2MyW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.121,"prompt_per_token_ms":14.121,"prompt_per_second":70.81651441116068,"predicted_n":4,"predicted_ms":18.826,"predicted_per_token_ms":6.275333333333333,"predicted_per_second":159.3540847763731}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798609068,"id":"chatcmpl-IhQd7GtY2alk1gP8PfdspaoTAE10Rnje","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609068,"id":"chatcmpl-IhQd7GtY2alk1gP8PfdspaoTAE10Rnje","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609068,"id":"chatcmpl-IhQd7GtY2alk1gP8PfdspaoTAE10Rnje","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609068,"id":"chatcmpl-IhQd7GtY2alk1gP8PfdspaoTAE10Rnje","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609068,"id":"chatcmpl-IhQd7GtY2alk1gP8PfdspaoTAE10Rnje","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.069,"prompt_per_token_ms":18.069,"prompt_per_second":55.34340583319498,"predicted_n":6,"predicted_ms":17.091,"predicted_per_token_ms":3.4182,"predicted_per_second":292.55163536364165}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798609068,"id":"chatcmpl-7EcCb7tBfCQsLJKmQoXTAAtQn4AnH5oR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609068,"id":"chatcmpl-7EcCb7tBfCQsLJKmQoXTAAtQn4AnH5oR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609068,"id":"chatcmpl-7EcCb7tBfCQsLJKmQoXTAAtQn4AnH5oR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.467,"prompt_per_token_ms":1.467,"prompt_per_second":681.6632583503749,"predicted_n":4,"predicted_ms":37.113,"predicted_per_token_ms":12.371,"predicted_per_second":80.83420903726457}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798609067,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-fE8dNRf6NGdXqNNqZUYkURsvDJdvWLSS","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":129.401,"prompt_per_token_ms":0.4031183800623053,"prompt_per_second":2480.660891337779,"predicted_n":3,"predicted_ms":16.431,"predicted_per_token_ms":8.2155,"predicted_per_second":121.72113687541841}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798609068,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-h16omN7gjFMN4X5e6nk3UneJykB8h7C0","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.963,"prompt_per_token_ms":7.963,"prompt_per_second":125.58081125204069,"predicted_n":3,"predicted_ms":20.014,"predicted_per_token_ms":10.007,"predicted_per_second":99.930048965724}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609068,"id":"chatcmpl-R1Jq5uqxlEH4d3tyZweRUeana0UZMkgu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609068,"id":"chatcmpl-R1Jq5uqxlEH4d3tyZweRUeana0UZMkgu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609068,"id":"chatcmpl-R1Jq5uqxlEH4d3tyZweRUeana0UZMkgu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609068,"id":"chatcmpl-R1Jq5uqxlEH4d3tyZweRUeana0UZMkgu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.666,"prompt_per_token_ms":1.666,"prompt_per_second":600.2400960384153,"predicted_n":3,"predicted_ms":145.336,"predicted_per_token_ms":72.668,"predicted_per_second":13.761215390543292}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609068,"id":"chatcmpl-dqmOZrNDV2y2W1N8HAx3bvM8RJLL3RW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609068,"id":"chatcmpl-dqmOZrNDV2y2W1N8HAx3bvM8RJLL3RW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609068,"id":"chatcmpl-dqmOZrNDV2y2W1N8HAx3bvM8RJLL3RW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609068,"id":"chatcmpl-dqmOZrNDV2y2W1N8HAx3bvM8RJLL3RW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.97,"prompt_per_token_ms":15.97,"prompt_per_second":62.61740763932373,"predicted_n":3,"predicted_ms":15.711,"predicted_per_token_ms":7.8555,"predicted_per_second":127.2993444083763}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"café and more tea"}}],"created":1798609068,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Qctdth2rTa7mm6rEKdg78PGqFKw2qCxC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":142.995,"prompt_per_token_ms":0.4454672897196262,"prompt_per_second":2244.833735445295,"predicted_n":6,"predicted_ms":29.557,"predicted_per_token_ms":5.9113999999999995,"predicted_per_second":169.16466488479887}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"café and more tea"}}],"created":1798609068,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-cPrBcApPZmMwOXZ4MSWFRgTtFnIZtpum","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.096,"prompt_per_token_ms":16.096,"prompt_per_second":62.1272365805169,"predicted_n":6,"predicted_ms":32.614,"predicted_per_token_ms":6.522799999999999,"predicted_per_second":153.3083951677194}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"cafe"}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"́"}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tea"}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609069,"id":"chatcmpl-FYOIdzoIqqtGJh3sQfuyxEnUoZzsWt3w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.464,"prompt_per_token_ms":1.464,"prompt_per_second":683.0601092896175,"predicted_n":6,"predicted_ms":10.578,"predicted_per_token_ms":2.1155999999999997,"predicted_per_second":472.6791453961051}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"cafe"}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"́"}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tea"}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609069,"id":"chatcmpl-Ys9wGxO6OP7FJR2mnMVJ2gvL1sXze06N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.732,"prompt_per_token_ms":7.732,"prompt_per_second":129.33264355923436,"predicted_n":6,"predicted_ms":40.297,"predicted_per_token_ms":8.0594,"predicted_per_second":124.07871553713677}}

        data: [DONE]

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\Lc tail\"}}],\"created\":1798609069,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":17}},\"id\":\"chatcmpl-ajq0Nv6w1HIOZQiZIT4QUfFI45R3Aq6c\",\"timings\":{\"cache_n\":17,\"prompt_n\":321,\"prompt_ms\":124.064,\"prompt_per_token_ms\":0.3864922118380062,\"prompt_per_second\":2587.3742584472534,\"predicted_n\":7,\"predicted_ms\":47.934,\"predicted_per_token_ms\":7.989,\"predicted_per_second\":125.1721116535236}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\"}}],\"created\":1798609069,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"id\":\"chatcmpl-WSGClpbonfx0NuJCXdGpUU1x9ckNaqm5\",\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":11.56,\"prompt_per_token_ms\":11.56,\"prompt_per_second\":86.50519031141869,\"predicted_n\":5,\"predicted_ms\":16.381,\"predicted_per_token_ms\":4.09525,\"predicted_per_second\":244.18533667053293}}"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"b\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"c\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" tail\"}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609069,\"id\":\"chatcmpl-5G5U0qW2ZwnVHn18GvykPuKW5kqFzDCd\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":10.603,\"prompt_per_token_ms\":10.603,\"prompt_per_second\":94.3129303027445,\"predicted_n\":7,\"predicted_ms\":40.864,\"predicted_per_token_ms\":6.810666666666666,\"predicted_per_second\":146.82850430696948}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609069,\"id\":\"chatcmpl-h3soClEfT1oAg5y5S14D9VUxWJgc464x\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798609069,\"id\":\"chatcmpl-h3soClEfT1oAg5y5S14D9VUxWJgc464x\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\Lb\"}}],\"created\":1798609069,\"id\":\"chatcmpl-h3soClEfT1oAg5y5S14D9VUxWJgc464x\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609069,\"id\":\"chatcmpl-h3soClEfT1oAg5y5S14D9VUxWJgc464x\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609069,\"id\":\"chatcmpl-h3soClEfT1oAg5y5S14D9VUxWJgc464x\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":12.901,\"prompt_per_token_ms\":12.901,\"prompt_per_second\":77.51337105650725,\"predicted_n\":5,\"predicted_ms\":31.93,\"predicted_per_token_ms\":7.9825,\"predicted_per_second\":125.2740369558409}}\n\ndata: [DONE]\n\n"
...
