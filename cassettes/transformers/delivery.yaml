# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:46:56Z', release: 4}
  exchanges: 16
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
      known: [fail, '', terminator-missing]
    done-in-the-text stream 0 stop-text:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [KIFJC]
      varies: {cell: done-in-the-text stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"done-in-the-text","emits":[{"bytes":"534379"},{"bytes":"2064437443"},{"bytes":"3a20"},{"bytes":"5b444f4e455d"},{"bytes":"20436e64"},{"bytes":"207468496e"},{"bytes":"20676f"},{"bytes":"206f6e"}],"stop":["KIFJC"]}'}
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
      known: [fail, '', terminator-missing]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 4}
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 5, terminator-missing: 2}
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2a70d513-8003-4fde-95d7-a4211cef62ea","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"}}],"created":1798613249,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3e56dbd7-e42a-470e-bb14-65f3fc852cb2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"}}],"created":1798613249,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":" data"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":": "},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":" go"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{"content":" on"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a9b9ef56-0de9-4aab-be39-16d8479c6f95","choices":[],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":" data"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":": "},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":" then"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":" go"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{"content":" on"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"060d8d26-7d0e-4bae-9c10-142f5a6cda9e","choices":[],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [done-in-the-text stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "abuygw2tcccccccccccccccccccccccccccccccccccccccc632w2ynqccccccccccccccccccccccccccccccccccccccccrnlzog37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrzehwixxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudyhyf7c3333333333333333333333333333333333333333c4cyefkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":"SCy"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":" dCtC"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":": "},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":" Cnd"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":" thIn"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":" go"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{"content":" on"},"index":0}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc4604cb-aa3f-469b-9a41-6c01be9c48b6","choices":[],"created":1798613254,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [done-in-the-text stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["KIFJC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "abuygw2tcccccccccccccccccccccccccccccccccccccccc632w2ynqccccccccccccccccccccccccccccccccccccccccrnlzog37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrzehwixxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudyhyf7c3333333333333333333333333333333333333333c4cyefkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":"SCy"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":" dCtC"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":": "},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":" Cnd"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":" thIn"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":" go"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{"content":" on"},"index":0}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6712b98-ff57-48c7-ba60-4192978f8476","choices":[],"created":1798613255,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2b2f01da-11c3-4fb2-96bd-c7b4fcc798ef","choices":[{"finish_reason":"stop","index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"}}],"created":1798613249,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"af4aa724-25df-4ed7-aec8-52238e451511","choices":[{"finish_reason":"stop","index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"}}],"created":1798613249,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"One"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"844f46f0-31b0-4d2c-9b92-94a30d5b8786","choices":[],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"One"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" two"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" three"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" four"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" five"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{"content":" six"},"index":0}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e41d2615-e070-4841-9709-867d919a7db3","choices":[],"created":1798613249,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9b658ab5-b78d-48da-895b-5ce6c532d3d1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,EN of itEND tail","role":"assistant"}}],"created":1798613249,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"47f8b455-f2f5-481c-b5a3-07a288b99a77","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,EN of itEND","role":"assistant"}}],"created":1798613250,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":","},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":"E"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":"N"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f146979-64da-44c6-8a0f-a0d7e65acacf","choices":[],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":","},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":"E"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":"N"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f8b8e0-6e3b-4780-b57e-9f551a955194","choices":[],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":","},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":"E"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":"N"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79e66490-0bac-48d4-af64-1f7535f81f3b","choices":[],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":","},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":" of"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":" it"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":"E"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":"N"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{"content":"D"},"index":0}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d4c65af-fe70-44ae-8a52-4da14a00ffd7","choices":[],"created":1798613250,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

...
