# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: chat, protocol: openai-chat, model: smollm2, version: '', scripted: false, recorded_at: '2026-12-26T07:11:45Z'}
  cells:
    turn whole:
      fingerprint: 23544e0a2562
      recording: 0
      way: echoed
      stops:
      - - "\nCustomer:"
      - - "\nCustomer:"
      trims: " \t\r\n"
    turn stream:
      fingerprint: 23544e0a2562
      recording: 0
      way: echoed
      stops:
      - - "\nCustomer:"
      - - "\nCustomer:"
      trims: " \t\r\n"
    days whole:
      fingerprint: 5a769ed36be8
      recording: 0
      way: echoed
      stops:
      - [Wednesday]
      trims: " \t\r\n"
    days stream:
      fingerprint: 5a769ed36be8
      recording: 0
      way: echoed
      stops:
      - [Wednesday]
      trims: " \t\r\n"
    picked whole:
      fingerprint: d1d8490bb24a
      recording: 0
      way: picked
      stops:
      - [week~~never~~]
      trims: " \t\r\n"
    picked stream:
      fingerprint: d1d8490bb24a
      recording: 0
      way: picked
      stops:
      - [week~~never~~]
      - [week~~never~~]
      - [week~~never~~]
      - [week~~never~~]
      - [week~~never~~]
      - [week~~never~~]
      trims: " \t\r\n"
    picked-across whole:
      fingerprint: e3c6498c110e
      recording: 0
      way: picked
      stops:
      - [are the]
      trims: " \t\r\n"
    picked-across stream:
      fingerprint: e3c6498c110e
      recording: 0
      way: picked
      stops:
      - [are the]
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 62, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Glad to help.\nCustomer: Thanks</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<text>Glad to help.</text>"}}],"created":1798269108,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":43,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-MMKMmwOEKIlYRjYCxmBcoM4E9yM4NjUl","timings":{"cache_n":3,"prompt_n":40,"prompt_ms":650.766,"prompt_per_token_ms":16.26915,"prompt_per_second":61.466026190673766,"predicted_n":12,"predicted_ms":813.047,"predicted_per_token_ms":67.75391666666667,"predicted_per_second":14.759294358136735}}'
- stopcheck:
    cells: [turn whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 62, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Glad to help.\nCustomer: Thanks</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<text>Glad to help.</text>"}}],"created":1798269109,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":43,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":42}},"id":"chatcmpl-g2TnMOYldeeyCMoFTlhfmZ95zD3YGKrc","timings":{"cache_n":42,"prompt_n":1,"prompt_ms":68.679,"prompt_per_token_ms":68.679,"prompt_per_second":14.56049156219514,"predicted_n":12,"predicted_ms":793.351,"predicted_per_token_ms":66.11258333333333,"predicted_per_second":15.125713587050374}}'
- stopcheck:
    cells: [turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 62, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Glad to help.\nCustomer: Thanks</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Gl"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ad"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798269109,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269110,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269110,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269110,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269110,"id":"chatcmpl-iFWKLQps1g9tNnopzPynk3yT3hPLzh4H","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":43,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":42}},"timings":{"cache_n":42,"prompt_n":1,"prompt_ms":64.87,"prompt_per_token_ms":64.87,"prompt_per_second":15.415446277169723,"predicted_n":12,"predicted_ms":638.533,"predicted_per_token_ms":53.211083333333335,"predicted_per_second":18.793077256774513}}

        data: [DONE]

- stopcheck:
    cells: [turn stream]
    role: control
    attempt: 1
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 62, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Glad to help.\nCustomer: Thanks</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Gl"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ad"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269110,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269111,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269111,"id":"chatcmpl-jk53TNMrTOkh14ruhymqPT3pU3A316Vy","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":43,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":42}},"timings":{"cache_n":42,"prompt_n":1,"prompt_ms":82.3,"prompt_per_token_ms":82.3,"prompt_per_second":12.150668286755772,"predicted_n":12,"predicted_ms":868.131,"predicted_per_token_ms":72.34425,"predicted_per_second":13.822798632925215}}

        data: [DONE]

- stopcheck:
    cells: [days whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 65, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Monday Tuesday Wednesday Thursday</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<text>Monday Tuesday Wednesday Thursday</text>"}}],"created":1798269112,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":38,"total_tokens":49,"prompt_tokens_details":{"cached_tokens":25}},"id":"chatcmpl-OYMm17xKUgh3ldbECizU1ViOTAeHH3yE","timings":{"cache_n":25,"prompt_n":13,"prompt_ms":490.502,"prompt_per_token_ms":37.73092307692308,"prompt_per_second":26.50345972085741,"predicted_n":11,"predicted_ms":601.492,"predicted_per_token_ms":54.681090909090905,"predicted_per_second":18.287857527614666}}'
- stopcheck:
    cells: [days whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": "Wednesday", "max_tokens": 65, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Monday Tuesday Wednesday Thursday</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<text>Monday Tuesday "}}],"created":1798269112,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":38,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":37}},"id":"chatcmpl-odLXq0ZyulFDqXwVP9Zs2EJkDYVzWYqL","timings":{"cache_n":37,"prompt_n":1,"prompt_ms":81.806,"prompt_per_token_ms":81.806,"prompt_per_second":12.224042246290004,"predicted_n":6,"predicted_ms":327.205,"predicted_per_token_ms":54.534166666666664,"predicted_per_second":18.337128100120722}}'
- stopcheck:
    cells: [days stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 65, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Monday Tuesday Wednesday Thursday</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Monday"}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tuesday"}}],"created":1798269112,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Wednesday"}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thursday"}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269113,"id":"chatcmpl-a0nqGUyzYV2wEksl9uNhB0Y4hfytbxdX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":38,"total_tokens":49,"prompt_tokens_details":{"cached_tokens":37}},"timings":{"cache_n":37,"prompt_n":1,"prompt_ms":56.436,"prompt_per_token_ms":56.436,"prompt_per_second":17.7191863349635,"predicted_n":11,"predicted_ms":561.684,"predicted_per_token_ms":51.06218181818181,"predicted_per_second":19.58396536130636}}

        data: [DONE]

- stopcheck:
    cells: [days stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": "Wednesday", "max_tokens": 65, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Repeat the text between the tags exactly, and write nothing else, not even the tags.\n<text>Monday Tuesday Wednesday Thursday</text>"}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Monday"}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tuesday"}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":37,"prompt_n":1,"prompt_ms":86.035,"prompt_per_token_ms":86.035,"prompt_per_second":11.623176614168653,"predicted_n":6,"predicted_ms":394.41,"predicted_per_token_ms":65.735,"predicted_per_second":15.212596029512437}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269113,"id":"chatcmpl-9qw6PBgifagvZGTGXayr6SGbvfffI1ao","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":38,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":37}},"timings":{"cache_n":37,"prompt_n":1,"prompt_ms":86.035,"prompt_per_token_ms":86.035,"prompt_per_second":11.623176614168653,"predicted_n":6,"predicted_ms":394.41,"predicted_per_token_ms":65.735,"predicted_per_second":15.212596029512437}}

        data: [DONE]

- stopcheck:
    cells: [picked whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week"}}],"created":1798269116,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-ZrbYbGJazK5KzSCbuEmEvBsOAdpeoF8w","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.263,"prompt_per_token_ms":72.263,"prompt_per_second":13.838340506206494,"predicted_n":8,"predicted_ms":578.64,"predicted_per_token_ms":72.33,"predicted_per_second":13.825521913452233}}'
- stopcheck:
    cells: [picked whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week"}}],"created":1798269117,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-Nnb8zvpzkFpoGClA0cigjuBOA8d1YpIZ","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":86.597,"prompt_per_token_ms":86.597,"prompt_per_second":11.547744148180653,"predicted_n":8,"predicted_ms":505.212,"predicted_per_token_ms":63.1515,"predicted_per_second":15.834936620666175}}'
- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269115,"id":"chatcmpl-DVEgTcZj0siUgU3trS51LwJOfWLkJE2D","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":29,"prompt_ms":1597.695,"prompt_per_token_ms":55.09293103448276,"prompt_per_second":18.151148999026724,"predicted_n":8,"predicted_ms":543.63,"predicted_per_token_ms":67.95375,"predicted_per_second":14.715891323142579}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269117,"id":"chatcmpl-cgRIJDAyj8js5ZoC9iUBemI7UVfIiSiG","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":96.218,"prompt_per_token_ms":96.218,"prompt_per_second":10.393065746533912,"predicted_n":8,"predicted_ms":589.114,"predicted_per_token_ms":73.63925,"predicted_per_second":13.579714622297212}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269117,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269117,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269118,"id":"chatcmpl-ZnUYdRaF7m65GdgtuJfvYTfUzwa4NcPP","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":70.928,"prompt_per_token_ms":70.928,"prompt_per_second":14.098804421385067,"predicted_n":8,"predicted_ms":510.689,"predicted_per_token_ms":63.836125,"predicted_per_second":15.665111251661969}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 1
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269118,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269119,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269119,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269119,"id":"chatcmpl-zJUip22kPYBqMXm6rZJuD5nBcCw2SW2E","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":74.769,"prompt_per_token_ms":74.769,"prompt_per_second":13.374526876111757,"predicted_n":8,"predicted_ms":601.883,"predicted_per_token_ms":75.235375,"predicted_per_second":13.291619799861435}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 2
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269119,"id":"chatcmpl-Ydua6G12AdXfU5cyDbyLsTWR4H0p46wu","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":95.944,"prompt_per_token_ms":95.944,"prompt_per_second":10.422746602184608,"predicted_n":8,"predicted_ms":380.952,"predicted_per_token_ms":47.619,"predicted_per_second":21.000021000021}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 2
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269119,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269119,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269119,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269119,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269120,"id":"chatcmpl-rgEpaQCuUKdasTSmMj3yVjV1ca2F4TwC","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":78.879,"prompt_per_token_ms":78.879,"prompt_per_second":12.677645507676313,"predicted_n":8,"predicted_ms":522.327,"predicted_per_token_ms":65.290875,"predicted_per_second":15.316075944762572}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 3
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269120,"id":"chatcmpl-qqHxRmauUf8hfE3ZkY05bjWyT1qt5BJc","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":83.98,"prompt_per_token_ms":83.98,"prompt_per_second":11.907597046915932,"predicted_n":8,"predicted_ms":528.034,"predicted_per_token_ms":66.00425,"predicted_per_second":15.150539548589675}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 3
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269120,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269120,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269121,"id":"chatcmpl-C8IpWXxFM4lmExXSa5bT1n6S9i2T8J1p","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":67.746,"prompt_per_token_ms":67.746,"prompt_per_second":14.761019100758718,"predicted_n":8,"predicted_ms":532.881,"predicted_per_token_ms":66.610125,"predicted_per_second":15.012732673899052}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269121,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269122,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269122,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269122,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269122,"id":"chatcmpl-CNbAFoY3kEFW0e9OKQW4O0VM6ZlhHL6u","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":69.759,"prompt_per_token_ms":69.759,"prompt_per_second":14.335067876546395,"predicted_n":8,"predicted_ms":524.427,"predicted_per_token_ms":65.553375,"predicted_per_second":15.254744702313191}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 4
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269122,"id":"chatcmpl-l5KcuM24onDfHl9O68ldWJWXM4Rhc5SX","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":71.814,"prompt_per_token_ms":71.814,"prompt_per_second":13.924861447628597,"predicted_n":8,"predicted_ms":570.591,"predicted_per_token_ms":71.323875,"predicted_per_second":14.020550622074305}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: control
    attempt: 5
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269122,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269122,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269122,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269123,"id":"chatcmpl-nYN9WxQtEErsAwXtkunRr4FnwGerG8ek","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.343,"prompt_per_token_ms":72.343,"prompt_per_second":13.823037474254592,"predicted_n":8,"predicted_ms":508.963,"predicted_per_token_ms":63.620375,"predicted_per_second":15.718234920809566}}

        data: [DONE]

- stopcheck:
    cells: [picked stream]
    role: reply
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["week~~never~~"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269123,"id":"chatcmpl-tzXYQ1rWRLiWno7hQ0dDGj3xAGtKZWau","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":32,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":85.31,"prompt_per_token_ms":85.31,"prompt_per_second":11.72195522213105,"predicted_n":8,"predicted_ms":520.478,"predicted_per_token_ms":65.05975,"predicted_per_second":15.370486360614667}}

        data: [DONE]

- stopcheck:
    cells: [picked-across whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one to a line, in the form: Monday is the first day."}}],"created":1798269128,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-Yx7w5WYIl5wxK0UMw0BO29gMiUfrpAdA","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":76.435,"prompt_per_token_ms":76.435,"prompt_per_second":13.08301170929548,"predicted_n":25,"predicted_ms":2086.97,"predicted_per_token_ms":83.47879999999999,"predicted_per_second":11.979089301714927}}'
- stopcheck:
    cells: [picked-across whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here "}}],"created":1798269128,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-TzoxZ8r0G2PVbMjLGde1RAoJ8Ti6Kpji","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":137.348,"prompt_per_token_ms":137.348,"prompt_per_second":7.280775839473454,"predicted_n":3,"predicted_ms":110.293,"predicted_per_token_ms":36.76433333333333,"predicted_per_second":27.20027562945971}}'
- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798269124,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269125,"id":"chatcmpl-YkPI2Fh1jaIRgA5XMHN1mZUXWmPFiFBK","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.413,"prompt_per_token_ms":72.413,"prompt_per_second":13.809675058345878,"predicted_n":25,"predicted_ms":1809.068,"predicted_per_token_ms":72.36272,"predicted_per_second":13.819270475183906}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:18417/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smollm2", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}], "seed": 1}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269128,"id":"chatcmpl-uzFHZ2mMtbGUOazYUj9TYiS5ueVeK6ZM","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798269128,"id":"chatcmpl-uzFHZ2mMtbGUOazYUj9TYiS5ueVeK6ZM","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798269128,"id":"chatcmpl-uzFHZ2mMtbGUOazYUj9TYiS5ueVeK6ZM","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":63.336,"prompt_per_token_ms":63.336,"prompt_per_second":15.788808892257169,"predicted_n":3,"predicted_ms":111.444,"predicted_per_token_ms":37.148,"predicted_per_second":26.919349628512975}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269128,"id":"chatcmpl-uzFHZ2mMtbGUOazYUj9TYiS5ueVeK6ZM","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269128,"id":"chatcmpl-uzFHZ2mMtbGUOazYUj9TYiS5ueVeK6ZM","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":63.336,"prompt_per_token_ms":63.336,"prompt_per_second":15.788808892257169,"predicted_n":3,"predicted_ms":111.444,"predicted_per_token_ms":37.148,"predicted_per_second":26.919349628512975}}

        data: [DONE]

...
