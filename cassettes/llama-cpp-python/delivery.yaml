# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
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
      string: '{"id":"chatcmpl-13d8e55e-22e8-40b1-a787-968aee4d24ae","object":"chat.completion","created":1798370711,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-d3d18248-6457-43b5-bd9d-ec6dcf9ee6db","object":"chat.completion","created":1798370712,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ffa86f2-ed66-4f7d-a7bb-ad0dfb180764", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35efc83f-710b-4b63-958e-18cd130579f1", "model": "scripted", "created": 1798370712, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-00031e63-627c-4ef7-b612-e08e0a80b98c","object":"chat.completion","created":1798370713,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-bdee0153-d333-492c-9960-26a0cc58cc6e","object":"chat.completion","created":1798370713,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-416afae5-59ea-4a8d-91e4-6cc6f0167053", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa557773-8379-49d6-aaa4-caaa37865034", "model": "scripted", "created": 1798370714, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
