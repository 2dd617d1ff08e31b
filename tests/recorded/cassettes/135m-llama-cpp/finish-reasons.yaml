# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:08Z', release: 3}
  exchanges: 6
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: echoed
      stops:
      - [zebra]
      trims: " \t\r\n"
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: echoed
      stops:
      - [zebra]
      trims: " \t\r\n"
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: echoed
      stops:
      - ['-']
      trims: " \t\r\n"
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: echoed
      stops:
      - ['-']
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798380433,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-IZmYHYT3VA2buWbTQidVt7RpvzQRh1B2","timings":{"cache_n":3,"prompt_n":284,"prompt_ms":2465.783,"prompt_per_token_ms":8.682334507042253,"prompt_per_second":115.17639630089104,"predicted_n":12,"predicted_ms":1349.273,"predicted_per_token_ms":112.43941666666666,"predicted_per_second":8.893678299350835}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"zebra\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798380437,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":286}},"id":"chatcmpl-rPmL0q6D9WEqFskIbKR7fdEKwjAYA5hn","timings":{"cache_n":286,"prompt_n":1,"prompt_ms":124.402,"prompt_per_token_ms":124.402,"prompt_per_second":8.038455973376633,"predicted_n":12,"predicted_ms":1384.164,"predicted_per_token_ms":115.347,"predicted_per_second":8.66949292135903}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380434,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380435,"id":"chatcmpl-wAdL38w2I1n8vwkZiKcD4S04HCVlK8fd","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":1,"prompt_ms":127.91,"prompt_per_token_ms":127.91,"prompt_per_second":7.817997029161129,"predicted_n":12,"predicted_ms":1427.621,"predicted_per_token_ms":118.96841666666667,"predicted_per_second":8.405592240517615}}

        data: [DONE]

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"zebra\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380437,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380437,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380437,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380437,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380437,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380438,"id":"chatcmpl-CLG8Mqd8Xan2QKEceOsKUlHaR2E7TKWi","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":1,"prompt_ms":121.806,"prompt_per_token_ms":121.806,"prompt_per_second":8.209776201500746,"predicted_n":12,"predicted_ms":1233.293,"predicted_per_token_ms":102.77441666666665,"predicted_per_second":9.730047928594422}}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"-\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798380439,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":287,"total_tokens":289,"prompt_tokens_details":{"cached_tokens":286}},"id":"chatcmpl-GwOTycqmwMvnQebYDgka43IVcpbW0mgf","timings":{"cache_n":286,"prompt_n":1,"prompt_ms":95.995,"prompt_per_token_ms":95.995,"prompt_per_second":10.417209229647376,"predicted_n":2,"predicted_ms":84.535,"predicted_per_token_ms":42.2675,"predicted_per_second":23.65883953392086}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"-\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380439,"id":"chatcmpl-3ypbNOD7mVkTJkeUN62O6VfZmkiUr650","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380439,"id":"chatcmpl-3ypbNOD7mVkTJkeUN62O6VfZmkiUr650","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380439,"id":"chatcmpl-3ypbNOD7mVkTJkeUN62O6VfZmkiUr650","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380439,"id":"chatcmpl-3ypbNOD7mVkTJkeUN62O6VfZmkiUr650","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":287,"total_tokens":289,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":1,"prompt_ms":84.741,"prompt_per_token_ms":84.741,"prompt_per_second":11.800663197271687,"predicted_n":2,"predicted_ms":91.134,"predicted_per_token_ms":45.567,"predicted_per_second":21.945706322557992}}

        data: [DONE]

...
