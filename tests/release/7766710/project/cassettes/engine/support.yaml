# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: engine, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T07:11:42Z'}
  cells:
    turn whole:
      fingerprint: 23544e0a2562
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    turn stream:
      fingerprint: 23544e0a2562
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    days whole:
      fingerprint: 5a769ed36be8
      recording: 0
      way: scripted
      stops:
      - [Wednesday]
    days stream:
      fingerprint: 5a769ed36be8
      recording: 0
      way: scripted
      stops:
      - [Wednesday]
    cut-short whole:
      fingerprint: ec15323c6438
      recording: 0
      way: scripted
      stops:
      - [END]
    cut-short stream:
      fingerprint: ec15323c6438
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbccccccccccccccccccccccccccccccccccccccccc3vryz4fccccccccccccccccccccccccccccccccccccccccz563rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d3333333333333333333333333333333333333333xciga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Glad to help.\nCustomer: Thanks"}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-eAaWrZRRcBdYiDb8eyCXC4Mc4tbXG7Z5","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":88.06,"prompt_per_token_ms":0.27433021806853586,"prompt_per_second":3645.241880535998,"predicted_n":9,"predicted_ms":49.1,"predicted_per_token_ms":5.455555555555556,"predicted_per_second":183.29938900203663}}'
- stopcheck:
    cells: [turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbccccccccccccccccccccccccccccccccccccccccc3vryz4fccccccccccccccccccccccccccccccccccccccccz563rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d3333333333333333333333333333333333333333xciga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Glad to help."}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-m98rJ5w7WEUyCvZOZmBuPznTzszqKUA7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.876,"prompt_per_token_ms":2.876,"prompt_per_second":347.70514603616135,"predicted_n":7,"predicted_ms":31.393,"predicted_per_token_ms":4.484714285714285,"predicted_per_second":222.97964514382187}}'
- stopcheck:
    cells: [turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbccccccccccccccccccccccccccccccccccccccccc3vryz4fccccccccccccccccccccccccccccccccccccccccz563rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d3333333333333333333333333333333333333333xciga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Glad"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Customer"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thanks"}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-hDavTfQbP9vaSwH6BgIYCVNcx4ypJXTO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.897,"prompt_per_token_ms":2.897,"prompt_per_second":345.18467380048327,"predicted_n":9,"predicted_ms":40.605,"predicted_per_token_ms":4.511666666666667,"predicted_per_second":221.6475803472479}}

        data: [DONE]

- stopcheck:
    cells: [turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbccccccccccccccccccccccccccccccccccccccccc3vryz4fccccccccccccccccccccccccccccccccccccccccz563rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d3333333333333333333333333333333333333333xciga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Glad"}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-nWMK9Cj33Ad5gUys8PyQoxau4epFgH9A","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":51.121,"prompt_per_token_ms":51.121,"prompt_per_second":19.56143267932943,"predicted_n":7,"predicted_ms":18.136,"predicted_per_token_ms":2.5908571428571427,"predicted_per_second":385.97265108072344}}

        data: [DONE]

- stopcheck:
    cells: [days whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "bfoxewcccccccccccccccccccccccccccccccccccccccccc6ammmbccccccccccccccccccccccccccccccccccccccccccxbsgyzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrbnomfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaux557333333333333333333333333333333333333333333vhxucqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Monday Tuesday Wednesday Thursday"}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-VcCZWmuupODnke1rF5zrYFSncNaDFLqm","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":87.837,"prompt_per_token_ms":0.2736355140186916,"prompt_per_second":3654.496396734861,"predicted_n":7,"predicted_ms":30.064,"predicted_per_token_ms":4.2948571428571425,"predicted_per_second":232.83661522086217}}'
- stopcheck:
    cells: [days whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "Wednesday", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "bfoxewcccccccccccccccccccccccccccccccccccccccccc6ammmbccccccccccccccccccccccccccccccccccccccccccxbsgyzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrbnomfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaux557333333333333333333333333333333333333333333vhxucqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Monday Tuesday "}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4yr7gKKt09McBuipuCA94l2HFF6EeM0s","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.146,"prompt_per_token_ms":2.146,"prompt_per_second":465.98322460391427,"predicted_n":4,"predicted_ms":9.157,"predicted_per_token_ms":2.28925,"predicted_per_second":436.8242874303811}}'
- stopcheck:
    cells: [days stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bfoxewcccccccccccccccccccccccccccccccccccccccccc6ammmbccccccccccccccccccccccccccccccccccccccccccxbsgyzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrbnomfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaux557333333333333333333333333333333333333333333vhxucqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Monday"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tuesday"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Wednesd"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ay"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thursda"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-E3CuSsYRjB8cOTv5nWwF2jgZ0o6sUSUk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.536,"prompt_per_token_ms":5.536,"prompt_per_second":180.63583815028903,"predicted_n":7,"predicted_ms":31.6,"predicted_per_token_ms":4.514285714285714,"predicted_per_second":221.51898734177215}}

        data: [DONE]

- stopcheck:
    cells: [days stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "Wednesday", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bfoxewcccccccccccccccccccccccccccccccccccccccccc6ammmbccccccccccccccccccccccccccccccccccccccccccxbsgyzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrbnomfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaux557333333333333333333333333333333333333333333vhxucqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Monday"}}],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tuesday"}}],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.187,"prompt_per_token_ms":6.187,"prompt_per_second":161.62922256343947,"predicted_n":4,"predicted_ms":19.979,"predicted_per_token_ms":4.99475,"predicted_per_second":200.21022073176837}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-B79DJYZnL6wpXMg1HAymaUF1wUKqk9SS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.187,"prompt_per_token_ms":6.187,"prompt_per_second":161.62922256343947,"predicted_n":4,"predicted_ms":19.979,"predicted_per_token_ms":4.99475,"predicted_per_second":200.21022073176837}}

        data: [DONE]

- stopcheck:
    cells: [cut-short whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjdccccccccccccccccccccccccccccccccccccccccccccciyocccccccccccccccccccccccccccccccccccccccccccccasvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpotbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjtt333333333333333333333333333333333333333333333fu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"aEN"}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ChkiaxqHbkM6qGSafuQUkBaXCFab0pzL","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":51.004,"prompt_per_token_ms":0.15889096573208722,"prompt_per_second":6293.6240294878835,"predicted_n":2,"predicted_ms":5.161,"predicted_per_token_ms":2.5805,"predicted_per_second":387.52179810114325}}'
- stopcheck:
    cells: [cut-short whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjdccccccccccccccccccccccccccccccccccccccccccccciyocccccccccccccccccccccccccccccccccccccccccccccasvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpotbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjtt333333333333333333333333333333333333333333333fu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"aEN"}}],"created":1798269103,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JTIUerQt8LUPOksIqk2mBacFfi21i45Z","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.89,"prompt_per_token_ms":2.89,"prompt_per_second":346.02076124567475,"predicted_n":2,"predicted_ms":2.554,"predicted_per_token_ms":1.277,"predicted_per_second":783.0853563038372}}'
- stopcheck:
    cells: [cut-short stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjdccccccccccccccccccccccccccccccccccccccccccccciyocccccccccccccccccccccccccccccccccccccccccccccasvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpotbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjtt333333333333333333333333333333333333333333333fu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-IMnHxI80WMzTB47KxKKLX8e7CGZYyc6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798269103,"id":"chatcmpl-IMnHxI80WMzTB47KxKKLX8e7CGZYyc6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798269103,"id":"chatcmpl-IMnHxI80WMzTB47KxKKLX8e7CGZYyc6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-IMnHxI80WMzTB47KxKKLX8e7CGZYyc6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-IMnHxI80WMzTB47KxKKLX8e7CGZYyc6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.917,"prompt_per_token_ms":2.917,"prompt_per_second":342.8179636612959,"predicted_n":2,"predicted_ms":2.605,"predicted_per_token_ms":1.3025,"predicted_per_second":767.7543186180422}}

        data: [DONE]

- stopcheck:
    cells: [cut-short stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjdccccccccccccccccccccccccccccccccccccccccccccciyocccccccccccccccccccccccccccccccccccccccccccccasvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpotbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjtt333333333333333333333333333333333333333333333fu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798269103,"id":"chatcmpl-36Fw9Wdkky3l3CzHCeWGoVzbrFn8rfEj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798269103,"id":"chatcmpl-36Fw9Wdkky3l3CzHCeWGoVzbrFn8rfEj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798269103,"id":"chatcmpl-36Fw9Wdkky3l3CzHCeWGoVzbrFn8rfEj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798269103,"id":"chatcmpl-36Fw9Wdkky3l3CzHCeWGoVzbrFn8rfEj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.695,"prompt_per_token_ms":2.695,"prompt_per_second":371.0575139146568,"predicted_n":2,"predicted_ms":3.876,"predicted_per_token_ms":1.938,"predicted_per_second":515.9958720330237}}

        data: [DONE]

...
