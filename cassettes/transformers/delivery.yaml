# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-26T08:43:57Z', edition: 2}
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
      - [zebra]
      backing: {terminator-missing: 13}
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
      - [zebra]
      backing: {terminator-missing: 14}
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
      string: '{"id":"a640910d-9a07-44c9-aa58-50c3775a73ad","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"}}],"created":1798274820,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
      string: '{"id":"ceab4e71-6a27-4580-bf98-22a63cbedc96","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"}}],"created":1798274821,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":" data"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":": "},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":" go"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{"content":" on"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b602588a-f110-46fb-98a0-fe5764ac6829","choices":[],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":" data"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":": "},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":" go"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{"content":" on"},"index":0}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6141da5-24fa-444d-8d5c-f9e0ed03b225","choices":[],"created":1798274821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 1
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
        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":" data"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":": "},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":" go"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{"content":" on"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc2c146e-50c5-4eed-98f9-9677f4e670e7","choices":[],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 1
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
        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":"Say"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":" data"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":": "},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":"[DONE]"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":" then"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":" go"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{"content":" on"},"index":0}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"00ff3738-14e1-4299-93bc-3c539d479472","choices":[],"created":1798274822,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
      string: '{"id":"115ac98a-7de7-4943-b6a4-db4ca6939982","choices":[{"finish_reason":"stop","index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"}}],"created":1798274824,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
      string: '{"id":"4f15c996-a648-4719-a5f7-d8a01d3ed60a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"}}],"created":1798274824,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"One"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{"content":" and six"},"index":0}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f7a21150-d675-4419-aab5-aaab352c8fb0","choices":[],"created":1798274824,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"One"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02f4e868-82ba-4103-8fee-15da061a0520","choices":[],"created":1798274825,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 1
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
        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"One"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"087ff17a-f9c5-48d7-9478-d050070e0329","choices":[],"created":1798274826,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 1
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
        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"One"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"Human:"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" two"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"User:"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" three"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" ###"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" four"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"Observa"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":"tion:"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" five"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" and"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{"content":" six"},"index":0}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a2b0d02-476c-4ba0-9813-0002aee8c197","choices":[],"created":1798274827,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

...
