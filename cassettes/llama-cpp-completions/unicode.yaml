# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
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
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"こんにちは終わりです","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-GlrQjyBBB87gAyPmTjDAUhEMPblvTdCA","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":46.029,"prompt_per_token_ms":0.143392523364486,"prompt_per_second":6973.864302939451,"predicted_n":5,"predicted_ms":19.896,"predicted_per_token_ms":3.9792,"predicted_per_second":251.30679533574585}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"こんにちは","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-VkPsGrs3im6g1z4cgs5fmbZA3t9MWuiX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.788,"prompt_per_token_ms":4.788,"prompt_per_second":208.85547201336675,"predicted_n":2,"predicted_ms":4.728,"predicted_per_token_ms":2.364,"predicted_per_second":423.0118443316413}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"こんにちは","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP"}

        data: {"choices":[{"text":"終","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP"}

        data: {"choices":[{"text":"わり","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP"}

        data: {"choices":[{"text":"です","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-niZksuVADKt3Gr8kOqhzuuXfIsseyFQP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.814,"prompt_per_token_ms":4.814,"prompt_per_second":207.72746157041962,"predicted_n":5,"predicted_ms":16.586,"predicted_per_token_ms":3.3171999999999997,"predicted_per_second":301.4590618593995}}

        data: [DONE]

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"こんにちは","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZmEIqrt342q6aoI2lklkHmhIhPm7qtH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZmEIqrt342q6aoI2lklkHmhIhPm7qtH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.777,"prompt_per_token_ms":4.777,"prompt_per_second":209.33640360058612,"predicted_n":2,"predicted_ms":4.383,"predicted_per_token_ms":2.1915,"predicted_per_second":456.3084645220169}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BZmEIqrt342q6aoI2lklkHmhIhPm7qtH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.777,"prompt_per_token_ms":4.777,"prompt_per_second":209.33640360058612,"predicted_n":2,"predicted_ms":4.383,"predicted_per_token_ms":2.1915,"predicted_per_second":456.3084645220169}}

        data: [DONE]

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"surf\U0001F30A is up\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234500,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-Sw6HaOXAgFVMSupOsaDacs2eIydQxy8f\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":44.168,\"prompt_per_token_ms\":0.13759501557632398,\"prompt_per_second\":7267.705125882992,\"predicted_n\":5,\"predicted_ms\":14.411,\"predicted_per_token_ms\":2.8822,\"predicted_per_second\":346.9571854833114}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"surf","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-pPp4C8dRUYR7SHucuCySWRbPug9cU0Mt","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.449,"prompt_per_token_ms":5.449,"prompt_per_second":183.5199119104423,"predicted_n":2,"predicted_ms":4.464,"predicted_per_token_ms":2.232,"predicted_per_second":448.0286738351254}}'
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"surf\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\"}\n\ndata: {\"choices\":[{\"text\":\"\U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\"}\n\ndata: {\"choices\":[{\"text\":\" is\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\"}\n\ndata: {\"choices\":[{\"text\":\" up\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-aFpOV7EZ95aWM5yncSv5PPPXz3Jprokp\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":5.008,\"prompt_per_token_ms\":5.008,\"prompt_per_second\":199.68051118210863,\"predicted_n\":5,\"predicted_ms\":15.866,\"predicted_per_token_ms\":3.1732,\"predicted_per_second\":315.1392915668726}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"prompt\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"surf","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-h234dbQ8SXfPU1RrsrkWIroQWcVSO8qH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-h234dbQ8SXfPU1RrsrkWIroQWcVSO8qH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.26,"prompt_per_token_ms":5.26,"prompt_per_second":190.11406844106466,"predicted_n":2,"predicted_ms":4.485,"predicted_per_token_ms":2.2425,"predicted_per_second":445.9308807134894}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-h234dbQ8SXfPU1RrsrkWIroQWcVSO8qH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.26,"prompt_per_token_ms":5.26,"prompt_per_second":190.11406844106466,"predicted_n":2,"predicted_ms":4.485,"predicted_per_token_ms":2.2425,"predicted_per_second":445.9308807134894}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a終b tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0gf87cPgEAMMMmIey6OtRGw1DztXQsON","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":48.094,"prompt_per_token_ms":0.14982554517133956,"prompt_per_second":6674.429242732981,"predicted_n":6,"predicted_ms":20.419,"predicted_per_token_ms":3.403166666666667,"predicted_per_second":293.8439688525393}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Urukcgc9OSzQwvcyNm7fq9wM3553KVx7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.707,"prompt_per_token_ms":4.707,"prompt_per_second":212.44954323348205,"predicted_n":3,"predicted_ms":4.943,"predicted_per_token_ms":1.6476666666666666,"predicted_per_second":606.918875177018}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul"}

        data: {"choices":[{"text":"終","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ok2xsB8Y1iiorkomV7o4gk0laAH7DHul","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.603,"prompt_per_token_ms":2.603,"prompt_per_second":384.1721091048789,"predicted_n":6,"predicted_ms":18.393,"predicted_per_token_ms":3.0655,"predicted_per_second":326.21105855488497}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dz06lc2rdzTevO6BfgEegtrrONxdgYX6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dz06lc2rdzTevO6BfgEegtrrONxdgYX6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":51.557,"prompt_per_token_ms":0.16061370716510903,"prompt_per_second":6226.118664778788,"predicted_n":3,"predicted_ms":9.353,"predicted_per_token_ms":3.1176666666666666,"predicted_per_second":320.7526996685555}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Dz06lc2rdzTevO6BfgEegtrrONxdgYX6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":51.557,"prompt_per_token_ms":0.16061370716510903,"prompt_per_second":6226.118664778788,"predicted_n":3,"predicted_ms":9.353,"predicted_per_token_ms":3.1176666666666666,"predicted_per_second":320.7526996685555}}

        data: [DONE]

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a終b tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-c24U19qdz4AD8d2lk0ReThAY9gwRIekC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.648,"prompt_per_token_ms":2.648,"prompt_per_second":377.64350453172204,"predicted_n":6,"predicted_ms":70.919,"predicted_per_token_ms":11.819833333333333,"predicted_per_second":84.6035618099522}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M"}

        data: {"choices":[{"text":"終","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-w7u0WBu6dgxUcKnv7lP4WdCBapbyvD8M","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.175,"prompt_per_token_ms":3.175,"prompt_per_second":314.96062992125985,"predicted_n":6,"predicted_ms":15.154,"predicted_per_token_ms":2.5256666666666665,"predicted_per_second":395.9350666490696}}

        data: [DONE]

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a終","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-so44V0M5Dq4pEheS0qwONW8fJiKjLWNG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.042,"prompt_per_token_ms":2.042,"prompt_per_second":489.7159647404506,"predicted_n":4,"predicted_ms":10.222,"predicted_per_token_ms":2.5555,"predicted_per_second":391.31285462727453}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-muYHfrr1vZc602zTb78O56NkgunqZwZ4"}

        data: {"choices":[{"text":"終","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-muYHfrr1vZc602zTb78O56NkgunqZwZ4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-muYHfrr1vZc602zTb78O56NkgunqZwZ4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":28.255,"prompt_per_token_ms":28.255,"prompt_per_second":35.39196602371262,"predicted_n":4,"predicted_ms":11.007,"predicted_per_token_ms":2.75175,"predicted_per_second":363.4051058417371}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-muYHfrr1vZc602zTb78O56NkgunqZwZ4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":28.255,"prompt_per_token_ms":28.255,"prompt_per_second":35.39196602371262,"predicted_n":4,"predicted_ms":11.007,"predicted_per_token_ms":2.75175,"predicted_per_second":363.4051058417371}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a日END tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-lbpRGPhfip2hpfK3tp3gOE2NY12PBZig","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":28.253,"prompt_per_token_ms":0.088290625,"prompt_per_second":11326.230842742363,"predicted_n":5,"predicted_ms":14.508,"predicted_per_token_ms":2.9015999999999997,"predicted_per_second":344.63744141163494}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a日","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-EKNF5zixTMfo293HdiGydjKsHNBjN09F","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.126,"prompt_per_token_ms":2.126,"prompt_per_second":470.3668861712136,"predicted_n":3,"predicted_ms":4.16,"predicted_per_token_ms":1.3866666666666667,"predicted_per_second":721.1538461538462}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iSaHVp9r83ImeeGEINraRUn4wEN144Jb"}

        data: {"choices":[{"text":"日END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iSaHVp9r83ImeeGEINraRUn4wEN144Jb"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iSaHVp9r83ImeeGEINraRUn4wEN144Jb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iSaHVp9r83ImeeGEINraRUn4wEN144Jb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-iSaHVp9r83ImeeGEINraRUn4wEN144Jb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.463,"prompt_per_token_ms":3.463,"prompt_per_second":288.7669650591972,"predicted_n":5,"predicted_ms":13.441,"predicted_per_token_ms":2.6882,"predicted_per_second":371.99613124023506}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ENxMD2f740yMMDGY9a6kosBBzwM1gUtO"}

        data: {"choices":[{"text":"日","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ENxMD2f740yMMDGY9a6kosBBzwM1gUtO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.23,"prompt_per_token_ms":3.23,"prompt_per_second":309.59752321981426,"predicted_n":3,"predicted_ms":6.233,"predicted_per_token_ms":2.0776666666666666,"predicted_per_second":481.3091609176961}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ENxMD2f740yMMDGY9a6kosBBzwM1gUtO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.23,"prompt_per_token_ms":3.23,"prompt_per_second":309.59752321981426,"predicted_n":3,"predicted_ms":6.233,"predicted_per_token_ms":2.0776666666666666,"predicted_per_second":481.3091609176961}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aEND日 tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-cvhDL9iTPoVTfHTqkU6W18zgPBQ0B90U","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":149.593,"prompt_per_token_ms":0.4660218068535825,"prompt_per_second":2145.8223312588157,"predicted_n":5,"predicted_ms":77.43,"predicted_per_token_ms":15.486,"predicted_per_second":64.57445434586077}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aEND日 tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JV7hs9czW9hit0nbVpjjME0yk4iy0tAd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.675,"prompt_per_token_ms":2.675,"prompt_per_second":373.8317757009346,"predicted_n":5,"predicted_ms":32.732,"predicted_per_token_ms":6.5464,"predicted_per_second":152.7557130636686}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aEND日 tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369936,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-x28yFEWOWWSbQxVl2zY4a8Nz0c9CGTnl","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":156.475,"prompt_per_token_ms":0.48746105919003113,"prompt_per_second":2051.4459178782554,"predicted_n":6,"predicted_ms":51.116,"predicted_per_token_ms":8.519333333333334,"predicted_per_second":117.38007668831676}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369936,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jZO6xA5WRvBekLgUvOuSvNyGLeKIREHx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.65,"prompt_per_token_ms":2.65,"prompt_per_second":377.35849056603774,"predicted_n":2,"predicted_ms":10.58,"predicted_per_token_ms":5.29,"predicted_per_second":189.0359168241966}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aENDFBC tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369937,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-EMGMK0DgOMNyNtq3Wfuh5aFVxax4lIkZ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":135.922,"prompt_per_token_ms":0.42343302180685355,"prompt_per_second":2361.6485925751535,"predicted_n":5,"predicted_ms":21.687,"predicted_per_token_ms":4.337400000000001,"predicted_per_second":230.55286577212155}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369937,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jm22caFvX2GhDz1HmsjMjIRK19ZOqyoy","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.104,"prompt_per_token_ms":2.104,"prompt_per_second":475.2851711026616,"predicted_n":2,"predicted_ms":13.818,"predicted_per_token_ms":6.909,"predicted_per_second":144.73874656245476}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aEND日 tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369937,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-6SauC9Vw9iiki8yTRWT6xND4ZIuopEm8","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":82.069,"prompt_per_token_ms":0.25646562500000003,"prompt_per_second":3899.1580255638546,"predicted_n":8,"predicted_ms":46.346,"predicted_per_token_ms":5.79325,"predicted_per_second":172.61468087860874}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369937,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8L3lY6E9Hv2XFDpusWqSVT0o7rbTybz9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.909,"prompt_per_token_ms":1.909,"prompt_per_second":523.8344683080146,"predicted_n":4,"predicted_ms":13.401,"predicted_per_token_ms":3.35025,"predicted_per_second":298.4851876725618}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"aCFBJGH tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369937,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-yPdrpNokj6zZ14BmuIg0ZTwFf6ooa5sr","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":156.778,"prompt_per_token_ms":0.48993125,"prompt_per_second":2041.1027057367744,"predicted_n":5,"predicted_ms":26.645,"predicted_per_token_ms":5.329,"predicted_per_second":187.65246762994934}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369938,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-bLC0dFyNlJdUIL8FfEtFwe3McPHKK8pU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.854,"prompt_per_token_ms":2.854,"prompt_per_second":350.38542396636296,"predicted_n":2,"predicted_ms":2.611,"predicted_per_token_ms":1.3055,"predicted_per_second":765.9900421294523}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-de9rLuXs937wgq98I1hnbuxLYTDnuXYG"}

        data: {"choices":[{"text":"END日","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-de9rLuXs937wgq98I1hnbuxLYTDnuXYG"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-de9rLuXs937wgq98I1hnbuxLYTDnuXYG"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-de9rLuXs937wgq98I1hnbuxLYTDnuXYG"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-de9rLuXs937wgq98I1hnbuxLYTDnuXYG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.7,"prompt_per_token_ms":2.7,"prompt_per_second":370.3703703703703,"predicted_n":5,"predicted_ms":31.085,"predicted_per_token_ms":6.2170000000000005,"predicted_per_second":160.8492842206852}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVN73rXSm82x9KQvzfcf9FZp744M21Yg"}

        data: {"choices":[{"text":"END日","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVN73rXSm82x9KQvzfcf9FZp744M21Yg"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVN73rXSm82x9KQvzfcf9FZp744M21Yg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVN73rXSm82x9KQvzfcf9FZp744M21Yg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jVN73rXSm82x9KQvzfcf9FZp744M21Yg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.761,"prompt_per_token_ms":2.761,"prompt_per_second":362.1876131836291,"predicted_n":5,"predicted_ms":51.12,"predicted_per_token_ms":10.224,"predicted_per_second":97.80907668231613}}

        data: [DONE]

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"é日本\U0001F30A,END tail\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":321,\"total_tokens\":328,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-VUgEcT6hrnB2LbIX9rexfI5QUqnbqe4v\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":46.153,\"prompt_per_token_ms\":0.14377881619937694,\"prompt_per_second\":6955.127510671029,\"predicted_n\":7,\"predicted_ms\":29.022,\"predicted_per_token_ms\":4.146,\"predicted_per_second\":241.196333815726}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"é日本\U0001F30A,\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-TVK99KRDEZfFQnmPkBIjCoLGxKlxvFmb\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":6.347,\"prompt_per_token_ms\":6.347,\"prompt_per_second\":157.5547502757208,\"predicted_n\":5,\"predicted_ms\":19.841,\"predicted_per_token_ms\":3.9682000000000004,\"predicted_per_second\":252.00342724661056}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"é\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\"日本\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\"\U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\",\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\"END\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\" tail\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":321,\"total_tokens\":328,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-ErDgB8fhvTD5BzZvThI4NdWANh0py5mQ\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":45.44,\"prompt_per_token_ms\":45.44,\"prompt_per_second\":22.007042253521128,\"predicted_n\":7,\"predicted_ms\":30.569,\"predicted_per_token_ms\":4.367,\"predicted_per_second\":228.99015342340283}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"é\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\"}\n\ndata: {\"choices\":[{\"text\":\"日本\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\"}\n\ndata: {\"choices\":[{\"text\":\"\U0001F30A\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\"}\n\ndata: {\"choices\":[{\"text\":\",\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.236,\"prompt_per_token_ms\":3.236,\"prompt_per_second\":309.0234857849196,\"predicted_n\":5,\"predicted_ms\":22.774,\"predicted_per_token_ms\":4.5548,\"predicted_per_second\":219.5486080618249}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-5xoIm6P11fSWhGZsxSeU3R3HyrfCPNrO\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.236,\"prompt_per_token_ms\":3.236,\"prompt_per_second\":309.0234857849196,\"predicted_n\":5,\"predicted_ms\":22.774,\"predicted_per_token_ms\":4.5548,\"predicted_per_second\":219.5486080618249}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"2 × 3 ≈ 六 or so","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-DbeWyE0Mc3AGacWvzjL4mq7ugXA0GaYL","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":46.115,"prompt_per_token_ms":0.14366043613707166,"prompt_per_second":6960.858722758321,"predicted_n":8,"predicted_ms":37.087,"predicted_per_token_ms":4.635875,"predicted_per_second":215.70900854746944}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"2 × 3 ≈ 六 or so","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vRfrwCYGenOpXAe8lnwlHgwLYsai7UF4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.583,"prompt_per_token_ms":5.583,"prompt_per_second":179.11517105498834,"predicted_n":8,"predicted_ms":31.041,"predicted_per_token_ms":3.880125,"predicted_per_second":257.72365581005766}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" ×","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" 3","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" ≈","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" 六","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":" so","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Gz2ZmV2lY7L3BTqN1Bqt5stANVnHW3fI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.265,"prompt_per_token_ms":5.265,"prompt_per_second":189.9335232668566,"predicted_n":8,"predicted_ms":34.608,"predicted_per_token_ms":4.326,"predicted_per_second":231.16042533518262}}

        data: [DONE]

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" ×","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" 3","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" ≈","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" 六","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" or","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":" so","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DZgBjUAJ3vtKRoDvDnuth6D6dSCSwHSE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.841,"prompt_per_token_ms":2.841,"prompt_per_second":351.98873636043646,"predicted_n":8,"predicted_ms":38.701,"predicted_per_token_ms":4.837625,"predicted_per_second":206.7130048319165}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a終了 tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-NktXCokLIqEmp5x7q4q9kHSfBai36zXa","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":45.625,"prompt_per_token_ms":0.14213395638629284,"prompt_per_second":7035.616438356164,"predicted_n":5,"predicted_ms":22.475,"predicted_per_token_ms":4.495,"predicted_per_second":222.4694104560623}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-W3v7gZWQKW0B7Zs2p4fRQ1CFH6fwL7V6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.679,"prompt_per_token_ms":5.679,"prompt_per_second":176.08733932030287,"predicted_n":3,"predicted_ms":7.732,"predicted_per_token_ms":2.5773333333333333,"predicted_per_second":387.99793067770304}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB"}

        data: {"choices":[{"text":"終","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB"}

        data: {"choices":[{"text":"了","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-f4jGArqG6raMyWmkrrVzFtKNa5xbevlB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.526,"prompt_per_token_ms":5.526,"prompt_per_second":180.96272167933407,"predicted_n":5,"predicted_ms":21.967,"predicted_per_token_ms":4.3934,"predicted_per_second":227.6141484954705}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sdRWx1UnQIIFHt0t0KE6QPYJI5lwye2M"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sdRWx1UnQIIFHt0t0KE6QPYJI5lwye2M"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sdRWx1UnQIIFHt0t0KE6QPYJI5lwye2M","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.559,"prompt_per_token_ms":3.559,"prompt_per_second":280.97780275358247,"predicted_n":3,"predicted_ms":58.757,"predicted_per_token_ms":19.585666666666665,"predicted_per_second":51.05774631107783}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sdRWx1UnQIIFHt0t0KE6QPYJI5lwye2M","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.559,"prompt_per_token_ms":3.559,"prompt_per_second":280.97780275358247,"predicted_n":3,"predicted_ms":58.757,"predicted_per_token_ms":19.585666666666665,"predicted_per_second":51.05774631107783}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"日END tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4edJNwh7ISKMjyVOHR2QJcs5wZ6Ho3U9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":48.34,"prompt_per_token_ms":0.1505919003115265,"prompt_per_second":6640.463384360777,"predicted_n":6,"predicted_ms":23.941,"predicted_per_token_ms":3.9901666666666666,"predicted_per_second":250.6160979073556}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"日","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-toGFeFwsX7s68MrDQGZQsHaMnk1SKotF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":29.845,"prompt_per_token_ms":29.845,"prompt_per_second":33.50644999162339,"predicted_n":4,"predicted_ms":9.14,"predicted_per_token_ms":2.285,"predicted_per_second":437.636761487965}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"日","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CVRWlQ53FwNmYH9xjvv1yoJkrjbSTGMq"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CVRWlQ53FwNmYH9xjvv1yoJkrjbSTGMq"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CVRWlQ53FwNmYH9xjvv1yoJkrjbSTGMq"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CVRWlQ53FwNmYH9xjvv1yoJkrjbSTGMq"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CVRWlQ53FwNmYH9xjvv1yoJkrjbSTGMq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.76,"prompt_per_token_ms":3.76,"prompt_per_second":265.95744680851067,"predicted_n":6,"predicted_ms":11.827,"predicted_per_token_ms":1.9711666666666667,"predicted_per_second":507.31377356895234}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"日","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jUYTIOmuG47xOnJRg81581Zh4HTzXwUM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jUYTIOmuG47xOnJRg81581Zh4HTzXwUM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.855,"prompt_per_token_ms":2.855,"prompt_per_second":350.2626970227671,"predicted_n":4,"predicted_ms":12.462,"predicted_per_token_ms":3.1155,"predicted_per_second":320.9757663296421}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jUYTIOmuG47xOnJRg81581Zh4HTzXwUM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.855,"prompt_per_token_ms":2.855,"prompt_per_second":350.2626970227671,"predicted_n":4,"predicted_ms":12.462,"predicted_per_token_ms":3.1155,"predicted_per_second":320.9757663296421}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello�","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-srqPDg8gV8tJgUSyNTY0ZQCQIiCF7D2k","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.781,"prompt_per_token_ms":0.09277570093457943,"prompt_per_second":10778.684396091467,"predicted_n":3,"predicted_ms":7.097,"predicted_per_token_ms":2.365666666666667,"predicted_per_second":422.7138227420037}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello�","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0GUGfdQ8Z8IocmLBPLAzu9FpRaX03Zbq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.084,"prompt_per_token_ms":2.084,"prompt_per_second":479.84644913627636,"predicted_n":3,"predicted_ms":6.982,"predicted_per_token_ms":2.3273333333333333,"predicted_per_second":429.676310512747}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7EGeELAvkVSibM47wvyH3esOPMGHtZcP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7EGeELAvkVSibM47wvyH3esOPMGHtZcP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.381,"prompt_per_token_ms":3.381,"prompt_per_second":295.77048210588583,"predicted_n":3,"predicted_ms":6.179,"predicted_per_token_ms":2.0596666666666668,"predicted_per_second":485.5154555753358}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5PZmTR5ZboFXHXhoHnFwsYCjZsEbVyiM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5PZmTR5ZboFXHXhoHnFwsYCjZsEbVyiM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.949,"prompt_per_token_ms":5.949,"prompt_per_second":168.09547823163558,"predicted_n":3,"predicted_ms":5.146,"predicted_per_token_ms":1.7153333333333334,"predicted_per_second":582.977069568597}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"café and more tea","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-zZpXVIpXKeXz11EzbV0ecX3Cy9TDDhd8","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":53.952,"prompt_per_token_ms":0.16807476635514018,"prompt_per_second":5949.73309608541,"predicted_n":6,"predicted_ms":15.768,"predicted_per_token_ms":2.628,"predicted_per_second":380.517503805175}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"café and more tea","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234501,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BRcowCoOPF7oguWhzEplOsac50vTmaHb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.974,"prompt_per_token_ms":1.974,"prompt_per_second":506.5856129685917,"predicted_n":6,"predicted_ms":14.638,"predicted_per_token_ms":2.4396666666666667,"predicted_per_second":409.8920617570707}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":"́","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":" tea","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dKIeC183L23SkMkshpwuOr1MdFIsixSC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.605,"prompt_per_token_ms":3.605,"prompt_per_second":277.39251040221916,"predicted_n":6,"predicted_ms":17.56,"predicted_per_token_ms":2.9266666666666663,"predicted_per_second":341.6856492027335}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"cafe","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":"́","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":" tea","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234502,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MoTcvrRNiqzVFSEEKNiuI1dNjLvms4Kr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.864,"prompt_per_token_ms":2.864,"prompt_per_second":349.1620111731844,"predicted_n":6,"predicted_ms":16.776,"predicted_per_token_ms":2.796,"predicted_per_second":357.653791130186}}

        data: [DONE]

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"a\Lb\Lc tail\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":321,\"total_tokens\":328,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-3jrS689HHlDpRAgWNQ66do5Jo3y3VLuw\",\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":53.79,\"prompt_per_token_ms\":0.16757009345794394,\"prompt_per_second\":5967.6519799219195,\"predicted_n\":7,\"predicted_ms\":17.65,\"predicted_per_token_ms\":2.5214285714285714,\"predicted_per_second\":396.600566572238}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"a\Lb\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234501,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-cB9TATYcDFZaf8hBysYroeapM6Pl8Tw2\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.728,\"prompt_per_token_ms\":3.728,\"prompt_per_second\":268.24034334763945,\"predicted_n\":5,\"predicted_ms\":11.747,\"predicted_per_token_ms\":2.3494,\"predicted_per_second\":425.6405890865753}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"b\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"\L\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"c\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\" tail\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":321,\"total_tokens\":328,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-JIyDTLNOy0sXkKxmcA3babEe2aC6VnkM\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.448,\"prompt_per_token_ms\":3.448,\"prompt_per_second\":290.0232018561485,\"predicted_n\":7,\"predicted_ms\":20.663,\"predicted_per_token_ms\":2.951857142857143,\"predicted_per_second\":338.7697817354692}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"prompt\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"a\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\"}\n\ndata: {\"choices\":[{\"text\":\"\Lb\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.537,\"prompt_per_token_ms\":3.537,\"prompt_per_second\":282.7254735651682,\"predicted_n\":5,\"predicted_ms\":13.235,\"predicted_per_token_ms\":2.647,\"predicted_per_second\":377.7861730260673}}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798234502,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":321,\"total_tokens\":326,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-uJw1GD2dSSiWAvPed5Nb3nDicN8mKI3k\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.537,\"prompt_per_token_ms\":3.537,\"prompt_per_second\":282.7254735651682,\"predicted_n\":5,\"predicted_ms\":13.235,\"predicted_per_token_ms\":2.647,\"predicted_per_second\":377.7861730260673}}\n\ndata: [DONE]\n\n"
...
