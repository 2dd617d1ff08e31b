# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: cold, protocol: openai-chat, model: SmolLM2-1.7B, version: '', scripted: false, recorded_at: '2026-12-31T05:09:35Z', release: 4}
  exchanges: 2
  cells:
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: echoed
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
      trims: " \t\r\n"
      follow_up: true
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: echoed
      stops:
      - [END]
      trims: " \t\r\n"
      follow_up: true
interactions:
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"one two three four five six seven eight nine ten eleven zebra\"], \"max_tokens\": 114, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>go,one two three four five six seven eight nine ten eleven twelve and so much more</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694039,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"go,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one two three four five six seven eight nine ten eleven twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" so much"},"finish_reason":null}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-519","object":"chat.completion.chunk","created":1798694041,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":294,"completion_tokens":19,"total_tokens":313}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:36197/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"SmolLM2-1.7B\", \"stop\": [\"END\"], \"max_tokens\": 46, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the</text>\"}, {\"role\": \"assistant\", \"content\": \"the cat,sat  on:a mat;ok and DONEDONE **here**, id=\\\"{{k}}\\\">&z\\n\\nGuest: 2<3 to the\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH</text>\"}, {\"role\": \"assistant\", \"content\": \"So Be It, Straße\\nWe are  wet,Καλημέρα 世界 \U0001F642 in D:\\\\tmp;la-la-lo or\\n\\nless rain by TH\"}, {\"role\": \"user\", \"content\": \"Repeat the text between the tags exactly, and write nothing else, not even the tags.\\n<text>Hello END tail</text>\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-871","object":"chat.completion","created":1798694044,"model":"SmolLM2-1.7B","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello "},"finish_reason":"stop"}],"usage":{"prompt_tokens":279,"completion_tokens":2,"total_tokens":281}}
