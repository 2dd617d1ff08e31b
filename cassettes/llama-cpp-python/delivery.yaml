# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.16, scripted: true, recorded_at: '2026-12-26T08:32:26Z', edition: 2}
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
      string: '{"id":"chatcmpl-fcc8911b-2a5c-44e3-bc4d-d6bb255d8666","object":"chat.completion","created":1798274014,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-12c2e82b-c5c5-44f1-8c6b-3ada7c5b9a52","object":"chat.completion","created":1798274016,"model":"scripted","choices":[{"index":0,"message":{"content":"Say data: [DONE] and then go on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-032a2e17-7407-4280-af6a-8c7fc1511eb0", "model": "scripted", "created": 1798274016, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "[DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " go"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08e90814-b48c-4bbe-8e9a-a6a205e08aad", "model": "scripted", "created": 1798274017, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-3402d6ae-55ab-4cee-8778-0bbf4d89853e","object":"chat.completion","created":1798274017,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-18e484fd-1038-4c92-9834-233aba7cf58e","object":"chat.completion","created":1798274018,"model":"scripted","choices":[{"index":0,"message":{"content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-54875993-0f23-4908-99ac-192a7ce21c6c", "model": "scripted", "created": 1798274018, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "One"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa193857-945c-4c66-a98c-30f3bebd4f6f", "model": "scripted", "created": 1798274019, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
