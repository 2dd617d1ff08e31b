# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:47Z', release: 3}
  exchanges: 6
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: echoed
      stops:
      - [END]
      trims: " \t\r\n"
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: echoed
      stops:
      - [END]
      trims: " \t\r\n"
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: echoed
      stops:
      - [STOP]
      trims: " \t\r\n"
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: echoed
      stops:
      - [STOP]
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"END\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798380510,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":287,"total_tokens":292},"id":"chatcmpl-fNa4jeu3CI0qP1AUVBo5QZilvyLkNjET","timings":{"prompt_n":284,"prompt_ms":6967.462,"prompt_per_token_ms":24.53331690140845,"prompt_per_second":40.760896866032425,"predicted_n":5,"predicted_ms":335.363,"predicted_per_token_ms":67.0726,"predicted_per_second":14.909217772980323}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"END\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":85.64,"prompt_per_token_ms":85.64,"prompt_per_second":11.676786548341896,"predicted_n":5,"predicted_ms":335.047,"predicted_per_token_ms":67.0094,"predicted_per_second":14.923279420499211}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380510,"id":"chatcmpl-u6d9mKaqGSS7vGFsYXEdMN9UfSQHCzty","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":287,"total_tokens":292},"timings":{"prompt_n":1,"prompt_ms":85.64,"prompt_per_token_ms":85.64,"prompt_per_second":11.676786548341896,"predicted_n":5,"predicted_ms":335.192,"predicted_per_token_ms":67.0384,"predicted_per_second":14.916823790543926}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"STOP\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798380511,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":287,"total_tokens":295},"id":"chatcmpl-Wy1tewZKikRkYrjCeE06nhUmvetIcR6q","timings":{"prompt_n":1,"prompt_ms":84.333,"prompt_per_token_ms":84.333,"prompt_per_second":11.857754378475805,"predicted_n":8,"predicted_ms":598.525,"predicted_per_token_ms":74.815625,"predicted_per_second":13.366191888392299}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"STOP\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380511,"id":"chatcmpl-2JUfXCFcklTUvIULXxStMVCTpyuCS8KG","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":287,"total_tokens":295},"timings":{"prompt_n":1,"prompt_ms":85.345,"prompt_per_token_ms":85.345,"prompt_per_second":11.717148046165564,"predicted_n":8,"predicted_ms":598.581,"predicted_per_token_ms":74.822625,"predicted_per_second":13.364941419791139}}

        data: [DONE]

...
