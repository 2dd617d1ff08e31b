# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:45:47Z', release: 4}
  exchanges: 12
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-705","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-811","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":": "},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"[DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" go"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":": "},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"[DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" go"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-416","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-44","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-822","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-547","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-896","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-742","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,EN of itEND tail"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]},{"token":",","logprob":0,"bytes":[44],"top_logprobs":[{"token":",","logprob":0,"bytes":[44]}]},{"token":"EN","logprob":0,"bytes":[69,78],"top_logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]},{"token":" of","logprob":0,"bytes":[32,111,102],"top_logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]},{"token":" it","logprob":0,"bytes":[32,105,116],"top_logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]},{"token":"E","logprob":0,"bytes":[69],"top_logprobs":[{"token":"E","logprob":0,"bytes":[69]}]},{"token":"N","logprob":0,"bytes":[78],"top_logprobs":[{"token":"N","logprob":0,"bytes":[78]}]},{"token":"D","logprob":0,"bytes":[68],"top_logprobs":[{"token":"D","logprob":0,"bytes":[68]}]},{"token":" tail","logprob":0,"bytes":[32,116,97,105,108],"top_logprobs":[{"token":" tail","logprob":0,"bytes":[32,116,97,105,108]}]}]}}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-456","object":"chat.completion","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,EN of it"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]},{"token":",","logprob":0,"bytes":[44],"top_logprobs":[{"token":",","logprob":0,"bytes":[44]}]},{"token":"EN","logprob":0,"bytes":[69,78],"top_logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]},{"token":" of","logprob":0,"bytes":[32,111,102],"top_logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]},{"token":" it","logprob":0,"bytes":[32,105,116],"top_logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}]}}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null,"logprobs":{"content":[{"token":",","logprob":0,"bytes":[44],"top_logprobs":[{"token":",","logprob":0,"bytes":[44]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"EN"},"finish_reason":null,"logprobs":{"content":[{"token":"EN","logprob":0,"bytes":[69,78],"top_logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null,"logprobs":{"content":[{"token":" of","logprob":0,"bytes":[32,111,102],"top_logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null,"logprobs":{"content":[{"token":" it","logprob":0,"bytes":[32,105,116],"top_logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"E"},"finish_reason":null,"logprobs":{"content":[{"token":"E","logprob":0,"bytes":[69],"top_logprobs":[{"token":"E","logprob":0,"bytes":[69]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"N"},"finish_reason":null,"logprobs":{"content":[{"token":"N","logprob":0,"bytes":[78],"top_logprobs":[{"token":"N","logprob":0,"bytes":[78]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"D"},"finish_reason":null,"logprobs":{"content":[{"token":"D","logprob":0,"bytes":[68],"top_logprobs":[{"token":"D","logprob":0,"bytes":[68]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null,"logprobs":{"content":[{"token":" tail","logprob":0,"bytes":[32,116,97,105,108],"top_logprobs":[{"token":" tail","logprob":0,"bytes":[32,116,97,105,108]}]}]}}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-97","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null,"logprobs":{"content":[{"token":",","logprob":0,"bytes":[44],"top_logprobs":[{"token":",","logprob":0,"bytes":[44]}]}]}}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"EN of"},"finish_reason":null,"logprobs":{"content":[{"token":"EN","logprob":0,"bytes":[69,78],"top_logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]},{"token":" of","logprob":0,"bytes":[32,111,102],"top_logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]}]}}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null,"logprobs":{"content":[{"token":" it","logprob":0,"bytes":[32,105,116],"top_logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}]}}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798613155,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

        data: [DONE]

...
