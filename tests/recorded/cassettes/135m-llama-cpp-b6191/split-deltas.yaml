# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:47Z', release: 3}
  exchanges: 22
  cells:
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: echoed
      stops:
      - [seven eight]
      trims: " \t\r\n"
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: echoed
      stops:
      - [seven eight]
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
      - [are the]
      - [are the]
      - [are the]
      - [are the]
      - [are the]
      trims: " \t\r\n"
    picked-tail-at-limit whole:
      fingerprint: ac77d94fc955
      recording: 0
      way: picked
      stops:
      - [one~~never~~]
      trims: " \t\r\n"
    picked-tail-at-limit stream:
      fingerprint: ac77d94fc955
      recording: 0
      way: picked
      stops:
      - [one~~never~~]
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798380478,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299},"id":"chatcmpl-JtmprauTBGdPFJh2f1j7Xj7Mcl7cotIY","timings":{"prompt_n":284,"prompt_ms":7714.531,"prompt_per_token_ms":27.163841549295775,"prompt_per_second":36.81364427727363,"predicted_n":12,"predicted_ms":1031.711,"predicted_per_token_ms":85.97591666666666,"predicted_per_second":11.63116415352749}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"seven eight\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798380483,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299},"id":"chatcmpl-ePYLb86ZWmMBQUx9SV0ISViSZz4b0yaM","timings":{"prompt_n":1,"prompt_ms":88.971,"prompt_per_token_ms":88.971,"prompt_per_second":11.239617403423587,"predicted_n":12,"predicted_ms":998.364,"predicted_per_token_ms":83.197,"predicted_per_second":12.019664170583074}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380478,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380478,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380478,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380478,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380479,"id":"chatcmpl-3dKazPsUtwMkuYoeGWgie2gna0ufkkCb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299},"timings":{"prompt_n":1,"prompt_ms":129.078,"prompt_per_token_ms":129.078,"prompt_per_second":7.747253598599296,"predicted_n":12,"predicted_ms":1171.029,"predicted_per_token_ms":97.58575,"predicted_per_second":10.247397801420801}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"seven eight\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380484,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380485,"id":"chatcmpl-Lku8HwbBe4NBVvFZByBCUJZLat0KILlU","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299},"timings":{"prompt_n":1,"prompt_ms":102.737,"prompt_per_token_ms":102.737,"prompt_per_second":9.733591597963732,"predicted_n":12,"predicted_ms":997.54,"predicted_per_token_ms":83.12833333333333,"predicted_per_second":12.02959279828378}}

        data: [DONE]

- stopcheck:
    cells: [picked-across whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one to a line, in the form: Monday is the first day."}}],"created":1798380489,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"id":"chatcmpl-TcLdA01FuRBQnMCffO78MhqOWnBB5OFS","timings":{"prompt_n":1,"prompt_ms":77.594,"prompt_per_token_ms":77.594,"prompt_per_second":12.887594401628993,"predicted_n":25,"predicted_ms":1661.184,"predicted_per_token_ms":66.44736,"predicted_per_second":15.049506857759285}}'
- stopcheck:
    cells: [picked-across whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here "}}],"created":1798380490,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"id":"chatcmpl-7UY8uXyAGNtnYaJMSsZmGyytQgOv8wSG","timings":{"prompt_n":1,"prompt_ms":66.689,"prompt_per_token_ms":66.689,"prompt_per_second":14.99497668281126,"predicted_n":3,"predicted_ms":145.423,"predicted_per_token_ms":48.474333333333334,"predicted_per_second":20.629474017177476}}'
- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380486,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380487,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380488,"id":"chatcmpl-I5I3l3Ltr3YTRBfU4lL9IgqS9wPdvRj0","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":29,"prompt_ms":1355.529,"prompt_per_token_ms":46.74237931034483,"prompt_per_second":21.393861732209345,"predicted_n":25,"predicted_ms":1651.74,"predicted_per_token_ms":66.0696,"predicted_per_second":15.135554021819415}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380490,"id":"chatcmpl-yEhHkXqnp6lrviAigOj7oDR9B4dibb4e","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380490,"id":"chatcmpl-yEhHkXqnp6lrviAigOj7oDR9B4dibb4e","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380490,"id":"chatcmpl-yEhHkXqnp6lrviAigOj7oDR9B4dibb4e","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380490,"id":"chatcmpl-yEhHkXqnp6lrviAigOj7oDR9B4dibb4e","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":68.873,"prompt_per_token_ms":68.873,"prompt_per_second":14.519477879575449,"predicted_n":3,"predicted_ms":149.822,"predicted_per_token_ms":49.940666666666665,"predicted_per_second":20.023761530349347}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380490,"id":"chatcmpl-yEhHkXqnp6lrviAigOj7oDR9B4dibb4e","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":68.873,"prompt_per_token_ms":68.873,"prompt_per_second":14.519477879575449,"predicted_n":3,"predicted_ms":149.907,"predicted_per_token_ms":49.969,"predicted_per_second":20.012407692769518}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380490,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380491,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380492,"id":"chatcmpl-qH9yA9PFnJEZlrTl6PIWrA2kSO7EhS7w","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":1,"prompt_ms":65.513,"prompt_per_token_ms":65.513,"prompt_per_second":15.26414604734938,"predicted_n":25,"predicted_ms":1738.045,"predicted_per_token_ms":69.5218,"predicted_per_second":14.38397739989471}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380492,"id":"chatcmpl-wSnNEDiG8tskaWabaiRWm9x9GLosQIn7","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380492,"id":"chatcmpl-wSnNEDiG8tskaWabaiRWm9x9GLosQIn7","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380492,"id":"chatcmpl-wSnNEDiG8tskaWabaiRWm9x9GLosQIn7","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380492,"id":"chatcmpl-wSnNEDiG8tskaWabaiRWm9x9GLosQIn7","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":70.603,"prompt_per_token_ms":70.603,"prompt_per_second":14.163704091894113,"predicted_n":3,"predicted_ms":147.367,"predicted_per_token_ms":49.12233333333333,"predicted_per_second":20.357339160056185}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380492,"id":"chatcmpl-wSnNEDiG8tskaWabaiRWm9x9GLosQIn7","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":70.603,"prompt_per_token_ms":70.603,"prompt_per_second":14.163704091894113,"predicted_n":3,"predicted_ms":147.43,"predicted_per_token_ms":49.14333333333334,"predicted_per_second":20.34864003255782}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380492,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380493,"id":"chatcmpl-IYZ3hW1bavE8TX5aP7KJReEXB4jMMRIr","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":1,"prompt_ms":80.226,"prompt_per_token_ms":80.226,"prompt_per_second":12.464786976790567,"predicted_n":25,"predicted_ms":1638.119,"predicted_per_token_ms":65.52476,"predicted_per_second":15.261406527852984}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380494,"id":"chatcmpl-aCNKhie2aWA2rWGF7lTTH1jmC7dz7Kic","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380494,"id":"chatcmpl-aCNKhie2aWA2rWGF7lTTH1jmC7dz7Kic","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380494,"id":"chatcmpl-aCNKhie2aWA2rWGF7lTTH1jmC7dz7Kic","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380494,"id":"chatcmpl-aCNKhie2aWA2rWGF7lTTH1jmC7dz7Kic","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":67.07,"prompt_per_token_ms":67.07,"prompt_per_second":14.90979573579842,"predicted_n":3,"predicted_ms":132.81,"predicted_per_token_ms":44.27,"predicted_per_second":22.588660492432798}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380494,"id":"chatcmpl-aCNKhie2aWA2rWGF7lTTH1jmC7dz7Kic","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":67.07,"prompt_per_token_ms":67.07,"prompt_per_second":14.90979573579842,"predicted_n":3,"predicted_ms":132.902,"predicted_per_token_ms":44.300666666666665,"predicted_per_second":22.573023731772285}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380494,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380495,"id":"chatcmpl-WKBXxuzDpIB1FfzMeXgjAoKWJzAIvZni","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":1,"prompt_ms":64.13,"prompt_per_token_ms":64.13,"prompt_per_second":15.593326056447841,"predicted_n":25,"predicted_ms":1669.008,"predicted_per_token_ms":66.76032000000001,"predicted_per_second":14.978957560419124}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380496,"id":"chatcmpl-b5CCRK8IXtrNgGRChrPiQ3d97JJygGrT","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380496,"id":"chatcmpl-b5CCRK8IXtrNgGRChrPiQ3d97JJygGrT","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380496,"id":"chatcmpl-b5CCRK8IXtrNgGRChrPiQ3d97JJygGrT","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380496,"id":"chatcmpl-b5CCRK8IXtrNgGRChrPiQ3d97JJygGrT","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":64.059,"prompt_per_token_ms":64.059,"prompt_per_second":15.610608969855914,"predicted_n":3,"predicted_ms":133.1,"predicted_per_token_ms":44.36666666666667,"predicted_per_second":22.53944402704733}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380496,"id":"chatcmpl-b5CCRK8IXtrNgGRChrPiQ3d97JJygGrT","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":64.059,"prompt_per_token_ms":64.059,"prompt_per_second":15.610608969855914,"predicted_n":3,"predicted_ms":133.167,"predicted_per_token_ms":44.389,"predicted_per_second":22.528103809502355}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380496,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380497,"id":"chatcmpl-hta5Z2gPNBWVQE5dNdNBKb4W2RZ03I4F","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":1,"prompt_ms":66.962,"prompt_per_token_ms":66.962,"prompt_per_second":14.933843075176965,"predicted_n":25,"predicted_ms":1634.468,"predicted_per_token_ms":65.37872,"predicted_per_second":15.295496761025607}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380497,"id":"chatcmpl-0yOWKfvDSBXhHRRYTl84HZZbBh59V3Yy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380497,"id":"chatcmpl-0yOWKfvDSBXhHRRYTl84HZZbBh59V3Yy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380497,"id":"chatcmpl-0yOWKfvDSBXhHRRYTl84HZZbBh59V3Yy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380498,"id":"chatcmpl-0yOWKfvDSBXhHRRYTl84HZZbBh59V3Yy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":66.849,"prompt_per_token_ms":66.849,"prompt_per_second":14.959086897335785,"predicted_n":3,"predicted_ms":133.094,"predicted_per_token_ms":44.364666666666665,"predicted_per_second":22.54046012592604}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380498,"id":"chatcmpl-0yOWKfvDSBXhHRRYTl84HZZbBh59V3Yy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":66.849,"prompt_per_token_ms":66.849,"prompt_per_second":14.959086897335785,"predicted_n":3,"predicted_ms":133.165,"predicted_per_token_ms":44.38833333333333,"predicted_per_second":22.528442158224763}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380498,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380499,"id":"chatcmpl-903NzMzI2x34NIafZIgGNPrRbCtIP4Jy","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57},"timings":{"prompt_n":1,"prompt_ms":68.688,"prompt_per_token_ms":68.688,"prompt_per_second":14.558583740973678,"predicted_n":25,"predicted_ms":1652.914,"predicted_per_token_ms":66.11655999999999,"predicted_per_second":15.124803831294308}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380499,"id":"chatcmpl-59bZOzgJURXdo7LweGU2fENQNCZXTsrb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380499,"id":"chatcmpl-59bZOzgJURXdo7LweGU2fENQNCZXTsrb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380499,"id":"chatcmpl-59bZOzgJURXdo7LweGU2fENQNCZXTsrb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798380500,"id":"chatcmpl-59bZOzgJURXdo7LweGU2fENQNCZXTsrb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":68.361,"prompt_per_token_ms":68.361,"prompt_per_second":14.62822369479674,"predicted_n":3,"predicted_ms":142.215,"predicted_per_token_ms":47.405,"predicted_per_second":21.09482122139015}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380500,"id":"chatcmpl-59bZOzgJURXdo7LweGU2fENQNCZXTsrb","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35},"timings":{"prompt_n":1,"prompt_ms":68.361,"prompt_per_token_ms":68.361,"prompt_per_second":14.62822369479674,"predicted_n":3,"predicted_ms":142.976,"predicted_per_token_ms":47.65866666666667,"predicted_per_second":20.982542524619518}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one"}}],"created":1798380501,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42},"id":"chatcmpl-VoliPgCPOieo93rTaTsEIARngbTmBSeD","timings":{"prompt_n":1,"prompt_ms":67.6,"prompt_per_token_ms":67.6,"prompt_per_second":14.792899408284025,"predicted_n":10,"predicted_ms":625.412,"predicted_per_token_ms":62.5412,"predicted_per_second":15.98945974813403}}'
- stopcheck:
    cells: [picked-tail-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one"}}],"created":1798380502,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42},"id":"chatcmpl-n6Mtq6HPdGgvV9TiOUU1lM6AOVKKiOjV","timings":{"prompt_n":1,"prompt_ms":68.676,"prompt_per_token_ms":68.676,"prompt_per_second":14.561127613722407,"predicted_n":10,"predicted_ms":613.418,"predicted_per_token_ms":61.3418,"predicted_per_second":16.302097427855067}}'
- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380500,"id":"chatcmpl-BMao6abtyQhE76V3d44a9QEr5J2ZsGwY","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42},"timings":{"prompt_n":1,"prompt_ms":69.596,"prompt_per_token_ms":69.596,"prompt_per_second":14.368641875969882,"predicted_n":10,"predicted_ms":619.379,"predicted_per_token_ms":61.9379,"predicted_per_second":16.14520350221754}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380502,"id":"chatcmpl-bfLcFmdC5M9T2sWJM4RmAe66d5eMzDzI","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42},"timings":{"prompt_n":1,"prompt_ms":63.241,"prompt_per_token_ms":63.241,"prompt_per_second":15.81252668363878,"predicted_n":10,"predicted_ms":611.901,"predicted_per_token_ms":61.190099999999994,"predicted_per_second":16.342512922842094}}

        data: [DONE]

...
