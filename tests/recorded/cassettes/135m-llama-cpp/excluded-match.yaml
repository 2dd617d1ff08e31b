# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:08Z', release: 3}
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"two\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-"}}],"created":1798380434,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":287,"total_tokens":290,"prompt_tokens_details":{"cached_tokens":286}},"id":"chatcmpl-JIxCY3bTiQXB4ox2JQAFU5PTQkFh6L7p","timings":{"cache_n":286,"prompt_n":1,"prompt_ms":126.343,"prompt_per_token_ms":126.343,"prompt_per_second":7.9149616520107955,"predicted_n":3,"predicted_ms":253.782,"predicted_per_token_ms":84.59400000000001,"predicted_per_second":11.821169350072108}}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"two\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380435,"id":"chatcmpl-oK6PzMzR323aOuTGI0lJpeM4vQppsqyN","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380435,"id":"chatcmpl-oK6PzMzR323aOuTGI0lJpeM4vQppsqyN","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380435,"id":"chatcmpl-oK6PzMzR323aOuTGI0lJpeM4vQppsqyN","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380435,"id":"chatcmpl-oK6PzMzR323aOuTGI0lJpeM4vQppsqyN","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380435,"id":"chatcmpl-oK6PzMzR323aOuTGI0lJpeM4vQppsqyN","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":287,"total_tokens":290,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":1,"prompt_ms":128.294,"prompt_per_token_ms":128.294,"prompt_per_second":7.794596785508285,"predicted_n":3,"predicted_ms":231.514,"predicted_per_token_ms":77.17133333333334,"predicted_per_second":12.958179634924885}}

        data: [DONE]

...
