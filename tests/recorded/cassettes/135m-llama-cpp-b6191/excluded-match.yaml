# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:47Z', release: 3}
  exchanges: 4
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: echoed
      stops:
      - [two]
      trims: " \t\r\n"
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: echoed
      stops:
      - [two]
      trims: " \t\r\n"
interactions:
- stopcheck:
    cells: [whole-token whole]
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"two\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-"}}],"created":1798380478,"model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":287,"total_tokens":290},"id":"chatcmpl-n2U5RS3EP9kzKHm5juR0iuJ0ZVuqQJxl","timings":{"prompt_n":1,"prompt_ms":88.426,"prompt_per_token_ms":88.426,"prompt_per_second":11.308891050143624,"predicted_n":3,"predicted_ms":175.107,"predicted_per_token_ms":58.369,"predicted_per_second":17.13238191505765}}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:37941/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"two\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380479,"id":"chatcmpl-5QXOQLzydkcP2GKFWBFyOXjWBwdeP5Tl","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380479,"id":"chatcmpl-5QXOQLzydkcP2GKFWBFyOXjWBwdeP5Tl","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380480,"id":"chatcmpl-5QXOQLzydkcP2GKFWBFyOXjWBwdeP5Tl","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380480,"id":"chatcmpl-5QXOQLzydkcP2GKFWBFyOXjWBwdeP5Tl","model":"SmolLM2-135M","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":287,"total_tokens":290},"timings":{"prompt_n":1,"prompt_ms":89.691,"prompt_per_token_ms":89.691,"prompt_per_second":11.149390685799021,"predicted_n":3,"predicted_ms":184.917,"predicted_per_token_ms":61.639,"predicted_per_second":16.223494865263877}}

        data: [DONE]

...
