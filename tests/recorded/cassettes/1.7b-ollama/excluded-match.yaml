# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: cold, protocol: openai-chat, model: SmolLM2-1.7B, version: '', scripted: false, recorded_at: '2026-12-31T05:09:35Z', release: 4}
  exchanges: 5
  cells:
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: echoed
      stops:
      - [',']
      trims: " \t\r\n"
      follow_up: true
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: echoed
      stops:
      - [DIN]
      trims: " \t\r\n"
      follow_up: true
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: echoed
      stops:
      - [END]
      trims: " \t\r\n"
      follow_up: true
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: echoed
      stops:
      - [Hello]
      trims: " \t\r\n"
      follow_up: true
interactions:
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\",\"], \"max_tokens\": 53, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello,END of the text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-804","object":"chat.completion.chunk","created":1798694034,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-804","object":"chat.completion.chunk","created":1798694035,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-804","object":"chat.completion.chunk","created":1798694035,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":282,"completion_tokens":2,"total_tokens":284}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"DIN\"], \"max_tokens\": 56, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello ENDING of the text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-71","object":"chat.completion.chunk","created":1798694036,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-71","object":"chat.completion.chunk","created":1798694036,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-71","object":"chat.completion.chunk","created":1798694036,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-71","object":"chat.completion.chunk","created":1798694036,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":282,"completion_tokens":3,"total_tokens":285}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"END\"], \"max_tokens\": 47, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one,END,END two</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798694037,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798694037,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798694037,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798694037,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":282,"completion_tokens":3,"total_tokens":285}}

        data: [DONE]

- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"max_tokens\": 53, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello,END of the text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-232","object":"chat.completion","created":1798694043,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":282,"completion_tokens":7,"total_tokens":289}}
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"Hello\"], \"max_tokens\": 53, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello,END of the text</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-606","object":"chat.completion","created":1798694043,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":282,"completion_tokens":1,"total_tokens":283}}
