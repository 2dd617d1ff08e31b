# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 8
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b784e2cc-803f-4997-a66c-30088836d7be","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d825ad86-5d37-4631-8123-c37796e2a421","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":"Say","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd97058f-a6b8-4f75-bc07-e5e61099b9ed","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":"Say","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f9b00b3-e1f1-4dfa-beee-295cf4878a9a","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4f045942-82ef-473b-a003-16a9e4720580","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d4cfbd71-7c48-4a1b-93dc-127e416b5783","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"One","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-40299047-2a1a-41ea-98ae-3f995fd62995","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"One","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffad16ac-085d-4ae0-a6c5-e70822075e68","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
