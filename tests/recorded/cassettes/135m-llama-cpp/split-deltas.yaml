# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: '', protocol: openai-chat, model: SmolLM2-135M, version: '', scripted: false, recorded_at: '2026-12-27T14:07:08Z', release: 3}
  exchanges: 28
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
      - [one~~never~~]
      - [one~~never~~]
      - [one~~never~~]
      - [one~~never~~]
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
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"seven eight\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798380440,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":286}},"id":"chatcmpl-Y0vb6BJjvHwnJjr1yqAwNtCFHbIPKiyQ","timings":{"cache_n":286,"prompt_n":1,"prompt_ms":110.732,"prompt_per_token_ms":110.732,"prompt_per_second":9.030813134414624,"predicted_n":12,"predicted_ms":1337.749,"predicted_per_token_ms":111.47908333333334,"predicted_per_second":8.970292633371432}}'
- stopcheck:
    cells: [held-at-end stream]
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
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-135M\", \"stop\": [\"seven eight\"], \"max_tokens\": 74, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one-two three END four\\nSTOP five six seven</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380440,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798380440,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798380441,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380442,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380442,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380442,"id":"chatcmpl-GsTGpkhPnEcr9oTligQhC2oIQzlCfjFj","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":287,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":1,"prompt_ms":180.794,"prompt_per_token_ms":180.794,"prompt_per_second":5.531157007422812,"predicted_n":12,"predicted_ms":1308.702,"predicted_per_token_ms":109.0585,"predicted_per_second":9.169390739832291}}

        data: [DONE]

- stopcheck:
    cells: [picked-across whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one to a line, in the form: Monday is the first day."}}],"created":1798380446,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-onyXTalJfq871T89sAxA6X03lifBO1no","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.456,"prompt_per_token_ms":72.456,"prompt_per_second":13.801479518604394,"predicted_n":25,"predicted_ms":1738.457,"predicted_per_token_ms":69.53828,"predicted_per_second":14.38056851564347}}'
- stopcheck:
    cells: [picked-across whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Here "}}],"created":1798380447,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-gLjVMET9IMyPpbGuKrHwYefKOpKkNjOA","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":60.744,"prompt_per_token_ms":60.744,"prompt_per_second":16.46253127880943,"predicted_n":3,"predicted_ms":125.48,"predicted_per_token_ms":41.82666666666667,"predicted_per_second":23.908192540643928}}'
- stopcheck:
    cells: [picked-across stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380443,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" line"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" form"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Monday"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798380444,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380445,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380445,"id":"chatcmpl-3gvwZu4gEUxIm8IKzqdMBUU6yhaXrHWp","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":32,"total_tokens":57,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":29,"prompt_ms":1252.409,"prompt_per_token_ms":43.18651724137931,"prompt_per_second":23.155374961374438,"predicted_n":25,"predicted_ms":1601.772,"predicted_per_token_ms":64.07088,"predicted_per_second":15.607714456239716}}

        data: [DONE]

- stopcheck:
    cells: [picked-across stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["are the"], "max_tokens": 48, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380447,"id":"chatcmpl-S7BYdAOQeqPfCcgyEyQzvPVBT0e4XUo3","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380447,"id":"chatcmpl-S7BYdAOQeqPfCcgyEyQzvPVBT0e4XUo3","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798380447,"id":"chatcmpl-S7BYdAOQeqPfCcgyEyQzvPVBT0e4XUo3","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":65.773,"prompt_per_token_ms":65.773,"prompt_per_second":15.203807033281134,"predicted_n":3,"predicted_ms":131.4,"predicted_per_token_ms":43.800000000000004,"predicted_per_second":22.831050228310502}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798380447,"id":"chatcmpl-S7BYdAOQeqPfCcgyEyQzvPVBT0e4XUo3","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380447,"id":"chatcmpl-S7BYdAOQeqPfCcgyEyQzvPVBT0e4XUo3","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":32,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":65.773,"prompt_per_token_ms":65.773,"prompt_per_second":15.203807033281134,"predicted_n":3,"predicted_ms":131.4,"predicted_per_token_ms":43.800000000000004,"predicted_per_second":22.831050228310502}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one"}}],"created":1798380448,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-O5Tdwf0XaCPgAi8Mm9aKPDH5qnkP3VeK","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.601,"prompt_per_token_ms":72.601,"prompt_per_second":13.773914959849039,"predicted_n":10,"predicted_ms":635.164,"predicted_per_token_ms":63.5164,"predicted_per_second":15.743965338085912}}'
- stopcheck:
    cells: [picked-tail-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here are the seven days of the week, one"}}],"created":1798380449,"model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"id":"chatcmpl-Db5qI2tdXA6NfS7aNClpelWAKNz23sDg","timings":{"cache_n":31,"prompt_n":1,"prompt_ms":80.725,"prompt_per_token_ms":80.725,"prompt_per_second":12.387736141220193,"predicted_n":10,"predicted_ms":641.898,"predicted_per_token_ms":64.1898,"predicted_per_second":15.578799123848338}}'
- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380447,"id":"chatcmpl-WEOQsrRqRdUb5hdaP3FwFCYrqidSUhoJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":65.905,"prompt_per_token_ms":65.905,"prompt_per_second":15.173355587588194,"predicted_n":10,"predicted_ms":609.847,"predicted_per_token_ms":60.9847,"predicted_per_second":16.397555452433153}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380449,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380450,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380450,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380450,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380450,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380450,"id":"chatcmpl-ncHG2drkVSQVCWB7CxKfvfHkOOmfFXED","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":75.723,"prompt_per_token_ms":75.723,"prompt_per_second":13.20602723082815,"predicted_n":10,"predicted_ms":775.976,"predicted_per_token_ms":77.5976,"predicted_per_second":12.886996505046548}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380450,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380451,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380451,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380451,"id":"chatcmpl-CyQ71vvAn1W92tlpJYCJLaJhYrNTvzUA","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":85.001,"prompt_per_token_ms":85.001,"prompt_per_second":11.764567475676756,"predicted_n":10,"predicted_ms":631.208,"predicted_per_token_ms":63.120799999999996,"predicted_per_second":15.842638242861309}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380451,"id":"chatcmpl-j6V6Y5kr3l0ZdM3AYE2WrnHGYxZ7cV3y","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.314,"prompt_per_token_ms":72.314,"prompt_per_second":13.828580911026911,"predicted_n":10,"predicted_ms":635.043,"predicted_per_token_ms":63.5043,"predicted_per_second":15.746965166138356}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380451,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380451,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380451,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380451,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380452,"id":"chatcmpl-qIoXDXAt2zGJGtmY0T16NE8WhSgqfwK7","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":71.483,"prompt_per_token_ms":71.483,"prompt_per_second":13.989340122826405,"predicted_n":10,"predicted_ms":661.451,"predicted_per_token_ms":66.1451,"predicted_per_second":15.118277846733923}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380452,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380453,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380453,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380453,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380453,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380453,"id":"chatcmpl-gvhDHkSgFtUKZHrRTHqszKoXMDcDXXiJ","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":76.761,"prompt_per_token_ms":76.761,"prompt_per_second":13.027448834694702,"predicted_n":10,"predicted_ms":642.68,"predicted_per_token_ms":64.268,"predicted_per_second":15.559843156780982}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380453,"id":"chatcmpl-mxiBzMTQKVERHSxAI1E17LzDhHl5owJH","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":70.447,"prompt_per_token_ms":70.447,"prompt_per_second":14.195068633156842,"predicted_n":10,"predicted_ms":635.972,"predicted_per_token_ms":63.5972,"predicted_per_second":15.723962690181331}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380453,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380453,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380454,"id":"chatcmpl-8Wf8TZBUvkKSuX3XQn5PBxpxcWxZVxXD","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":69.462,"prompt_per_token_ms":69.462,"prompt_per_second":14.396360600040309,"predicted_n":10,"predicted_ms":644.322,"predicted_per_token_ms":64.4322,"predicted_per_second":15.52019021545128}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 2
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380454,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380454,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380454,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380454,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380454,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380455,"id":"chatcmpl-HbFm1R3yPcIZGb1KfetmDO5MNkKySmGM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.083,"prompt_per_token_ms":72.083,"prompt_per_second":13.872896522064842,"predicted_n":10,"predicted_ms":687.253,"predicted_per_token_ms":68.7253,"predicted_per_second":14.550682208735354}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380455,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380456,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380456,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380456,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380456,"id":"chatcmpl-pybP9f7fQ5Zh9teqnD34jMiPiRzb2yFr","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":65.787,"prompt_per_token_ms":65.787,"prompt_per_second":15.200571541489959,"predicted_n":10,"predicted_ms":624.934,"predicted_per_token_ms":62.493399999999994,"predicted_per_second":16.001689778440603}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380456,"id":"chatcmpl-q2UESYIdmNxAAAxBhdOxBtSkmcoqQuVk","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":78.677,"prompt_per_token_ms":78.677,"prompt_per_second":12.710194847287008,"predicted_n":10,"predicted_ms":666.89,"predicted_per_token_ms":66.689,"predicted_per_second":14.99497668281126}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 3
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380456,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380456,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380457,"id":"chatcmpl-mULtx2fMCG3WDqaGfph8isKXFbHwxBf0","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":70.017,"prompt_per_token_ms":70.017,"prompt_per_second":14.282245740320208,"predicted_n":10,"predicted_ms":609.973,"predicted_per_token_ms":60.997299999999996,"predicted_per_second":16.394168266464256}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380457,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380458,"id":"chatcmpl-tK4sEqnNBUW6EyKrvN2YdewLNV6Nn6gt","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":69.827,"prompt_per_token_ms":69.827,"prompt_per_second":14.321107880905668,"predicted_n":10,"predicted_ms":635.866,"predicted_per_token_ms":63.5866,"predicted_per_second":15.726583902897781}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380458,"id":"chatcmpl-qqD6dnXX7RNZf44IUst0mKtKQUvx7iuh","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":68.923,"prompt_per_token_ms":68.923,"prompt_per_second":14.508944764447282,"predicted_n":10,"predicted_ms":642.855,"predicted_per_token_ms":64.2855,"predicted_per_second":15.555607407580247}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 4
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380459,"id":"chatcmpl-CVVvlaDtIoPBLXxnLL0uY2xVibKvqS3S","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":69.164,"prompt_per_token_ms":69.164,"prompt_per_second":14.458388757156902,"predicted_n":10,"predicted_ms":622.557,"predicted_per_token_ms":62.255700000000004,"predicted_per_second":16.062786218771937}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: control
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380459,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380459,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380459,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380459,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380459,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380460,"id":"chatcmpl-LYZFFcWVWQTxHHXsBQ4whaUnAoRk2g6E","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":75.938,"prompt_per_token_ms":75.938,"prompt_per_second":13.168637572756722,"predicted_n":10,"predicted_ms":565.866,"predicted_per_token_ms":56.5866,"predicted_per_second":17.672028360071113}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: reply
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["one~~never~~"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380460,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380461,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380461,"id":"chatcmpl-WmT4RSzQomOBwI4M9xUd4HYkijKHDAIy","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":66.282,"prompt_per_token_ms":66.282,"prompt_per_second":15.087052291723245,"predicted_n":10,"predicted_ms":631.696,"predicted_per_token_ms":63.1696,"predicted_per_second":15.830399432638485}}

        data: [DONE]

- stopcheck:
    cells: [picked-tail-at-limit stream]
    role: counter
    attempt: 5
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:41241/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "SmolLM2-135M", "stop": ["#"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "List the seven days of the week, one to a line, in the form: Monday is the first day."}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" days"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798380461,"id":"chatcmpl-ZXfAkgMe3e6xU97C9wiaPOQQgcHs3ZpM","model":"SmolLM2-135M","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":32,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":31}},"timings":{"cache_n":31,"prompt_n":1,"prompt_ms":72.486,"prompt_per_token_ms":72.486,"prompt_per_second":13.795767458543718,"predicted_n":10,"predicted_ms":661.579,"predicted_per_token_ms":66.1579,"predicted_per_second":15.115352815007732}}

        data: [DONE]

...
