# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: cold, protocol: openai-chat, model: SmolLM2-1.7B, version: '', scripted: false, recorded_at: '2026-12-31T05:09:35Z', release: 4}
  exchanges: 3
  cells:
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: echoed
      stops:
      - [STOP, END]
      trims: " \t\r\n"
      follow_up: true
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: echoed
      stops:
      - [STOP, END]
      trims: " \t\r\n"
      follow_up: true
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: echoed
      stops:
      - [STOP, END]
      trims: " \t\r\n"
      follow_up: true
interactions:
- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"STOP\", \"END\"], \"max_tokens\": 52, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello END STOP! tail</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-973","object":"chat.completion.chunk","created":1798694032,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-973","object":"chat.completion.chunk","created":1798694032,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-973","object":"chat.completion.chunk","created":1798694032,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-973","object":"chat.completion.chunk","created":1798694032,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":282,"completion_tokens":2,"total_tokens":284}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"STOP\", \"END\"], \"max_tokens\": 52, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello END STOP! tail</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-878","object":"chat.completion","created":1798694045,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello "},"finish_reason":"stop"}],"usage":{"prompt_tokens":282,"completion_tokens":2,"total_tokens":284}}
- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"STOP\", \"END\"], \"max_tokens\": 54, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>one,END two,STOP three</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-888","object":"chat.completion.chunk","created":1798694033,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-888","object":"chat.completion.chunk","created":1798694033,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-888","object":"chat.completion.chunk","created":1798694033,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-888","object":"chat.completion.chunk","created":1798694033,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":283,"completion_tokens":3,"total_tokens":286}}

        data: [DONE]

...
