# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:48:52Z', release: 4}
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
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7cf4539f-dd65-47c2-a114-73258b8e0c09","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ff364656-525d-45cf-b663-07b79e646841","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":"Say","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d10bade-b7b0-4f0d-a454-14f1b826bd8d","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":"Say","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aee7afbf-6578-462f-86a1-d3944a1d7b05","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-58d2f7d9-ff90-4379-aa6e-80d6aae0f7cb","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-76b5d429-787a-4fd2-ab6e-655984366c0f","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"One","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bd8939c-2ee0-4b16-8d59-9b021f8ed02a","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"One","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-741cbe40-7388-4198-b531-11ddaf6b7705","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-60f1a702-5d24-4db7-832f-1905a7690fb5","choices":[{"index":0,"message":{"content":"Hello,EN of itEND tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-73d74e5b-d83c-4bf7-bfd1-4808b6798ee3","choices":[{"index":0,"message":{"content":"Hello,EN of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fab1be02-74cd-41cb-b4b3-000ecb530fc0","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[{"index":0,"delta":{"content":"EN of"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798613337,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9195be9c-a6fd-4ca5-93ea-af7e2c157012","choices":[],"created":1798613337,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
