# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-30T07:01:30Z', release: 4}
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
      string: '{"id":"chatcmpl-815a94d8-e154-4b61-9016-15cadc847d90","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-3b061bbf-2652-42bb-a3b9-632d1ce079bf","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56cb8dbb-5ca6-45b3-af73-4a3b625a3a18", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8d3d25a7-2c5b-4d71-8585-a74d7d86848a", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-7a5dc87b-dd04-4e56-8f74-db9789b3425a","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-c2f6afab-6da1-450b-bc1e-68c9a722cf55","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-619f67da-f084-4f6b-8ec1-9fc34b19e3cd", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7c5b664-19cb-45b1-9c44-ca19492ce132", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-5ee0b03e-982b-4ea8-9fa6-57eb7f61ddb7","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,EN of itEND tail","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":",","logprob":0.0,"bytes":null,"top_logprobs":[{"token":",","logprob":0.0,"bytes":null}]},{"token":"EN","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"EN","logprob":0.0,"bytes":null}]},{"token":" of","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" of","logprob":0.0,"bytes":null}]},{"token":" it","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" it","logprob":0.0,"bytes":null}]},{"token":"E","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"E","logprob":0.0,"bytes":null}]},{"token":"N","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"N","logprob":0.0,"bytes":null}]},{"token":"D","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"D","logprob":0.0,"bytes":null}]},{"token":" tail","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" tail","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-0e4aa66b-f9a4-4806-b32b-56d226a6943d","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,EN of it","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":",","logprob":0.0,"bytes":null,"top_logprobs":[{"token":",","logprob":0.0,"bytes":null}]},{"token":"EN","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"EN","logprob":0.0,"bytes":null}]},{"token":" of","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" of","logprob":0.0,"bytes":null}]},{"token":" it","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" it","logprob":0.0,"bytes":null}]},{"token":"E","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"E","logprob":0.0,"bytes":null}]},{"token":"N","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"N","logprob":0.0,"bytes":null}]},{"token":"D","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"D","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": {"content": [{"token": ",", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": ",", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": {"content": [{"token": "EN", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "EN", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": {"content": [{"token": " of", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " of", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": {"content": [{"token": " it", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " it", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": {"content": [{"token": "E", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "E", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": {"content": [{"token": "N", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "N", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": {"content": [{"token": "D", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "D", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": {"content": [{"token": " tail", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " tail", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a88c3da-07ff-468f-bfdd-4461d10fe780", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": {"content": [{"token": ",", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": ",", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": {"content": [{"token": "EN", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "EN", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": {"content": [{"token": " of", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " of", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": {"content": [{"token": " it", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " it", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": {"content": [{"token": "E", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "E", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-6ed138e2-b90e-497c-b38e-5f5d948621c7", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
