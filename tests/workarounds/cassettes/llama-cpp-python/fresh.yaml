# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-30T07:01:41Z', release: 4}
  exchanges: 47
  cells:
    half-euro whole:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
    half-euro stream:
      fingerprint: c841e6ff4f43
      recording: 0
      way: scripted
      stops:
      - [;]
    half-emoji whole:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
    half-emoji stream:
      fingerprint: 17ac1a29ae13
      recording: 0
      way: scripted
      stops:
      - [STOP]
    character-ends-with-match whole:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
    character-ends-with-match stream:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
    character-ends-with-match stream 0 inside-token:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: character-ends-with-match stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"character-ends-with-match","emits":[{"bytes":"546561"},{"bytes":"e88c"},{"bytes":"b6"},{"bytes":"2323"},{"bytes":"206d6f7265"}],"stop":["##"]}'}
    character-ends-with-match stream 0 non-ascii:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: character-ends-with-match stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"character-ends-with-match","emits":[{"bytes":"546561"},{"bytes":"4442"},{"bytes":"432323"},{"bytes":"206d6f7265"}],"stop":["##"]}'}
    character-ends-with-match stream 0 other-tokens:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: character-ends-with-match stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"character-ends-with-match","emits":[{"bytes":"546561"},{"bytes":"e88c"},{"bytes":"b6"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206d6f7265"}],"stop":["##"]}'}
    character-ends-with-match stream 0 stop-text:
      fingerprint: 4489b0a2b1c4
      recording: 0
      way: scripted
      stops:
      - [BB]
      varies: {cell: character-ends-with-match stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"character-ends-with-match","emits":[{"bytes":"546561"},{"bytes":"4643"},{"bytes":"444242"},{"bytes":"206d6f7265"}],"stop":["BB"]}'}
    order-of-marks whole:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
    order-of-marks whole 0 counter-test:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"', .]
      varies: {cell: order-of-marks whole, attempt: 0, code: counter-test, mode: whole}
    order-of-marks whole 0 list-order:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"', .]
      varies: {cell: order-of-marks whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"order-of-marks","emits":["He"," said"," no","\"."," Then"],"stop":["\"","."]}'}
    order-of-marks whole 0 several-stops:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"']
      varies: {cell: order-of-marks whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"order-of-marks","emits":["He"," said"," no","\"."," Then"],"stop":["\""]}'}
    order-of-marks whole 0 inside-token:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      varies: {cell: order-of-marks whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"22"},{"bytes":"2e"},{"bytes":"205468656e"}],"stop":[".","\""]}'}
    order-of-marks whole 0 other-tokens:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      varies: {cell: order-of-marks whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"22"},{"bytes":"2e"},{"bytes":"205468656e"}],"stop":[".","\""]}'}
    order-of-marks whole 0 stop-text:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [C, B]
      varies: {cell: order-of-marks whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"4243"},{"bytes":"205468656e"}],"stop":["C","B"]}'}
    order-of-marks whole 0 stop-text 0 counter-test:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [B, C]
      varies: {cell: order-of-marks whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    order-of-marks stream:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
    order-of-overlap whole:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      backing: {list-order-wins: 1}
    order-of-overlap whole 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap whole, attempt: 0, code: counter-test, mode: whole}
    order-of-overlap whole 0 list-order:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"order-of-overlap","emits":["pass","\n\ndef"," main"],"stop":["\n\n","\ndef"]}'}
    order-of-overlap whole 0 several-stops:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"order-of-overlap","emits":["pass","\n\ndef"," main"],"stop":["\n\n"]}'}
    order-of-overlap whole 0 inside-token:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"0a0a"},{"bytes":"646566"},{"bytes":"206d61696e"}],"stop":["\ndef","\n\n"]}'}
    order-of-overlap whole 0 other-tokens:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"646566"},{"bytes":"206d61696e"}],"stop":["\ndef","\n\n"]}'}
    order-of-overlap whole 0 stop-text:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - [BCGH, BB]
      varies: {cell: order-of-overlap whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"4242434748"},{"bytes":"206d61696e"}],"stop":["BCGH","BB"]}'}
    order-of-overlap whole 0 stop-text 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - [BB, BCGH]
      varies: {cell: order-of-overlap whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    order-of-overlap stream:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
interactions:
- stopcheck:
    cells: [half-euro whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-18dd279f-02e0-4e82-a12e-c20b7bf0e3ec","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"Pay;€ now","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [half-euro whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2b737d39-c41b-41fd-838f-0134c9d61caf","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"Pay","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [half-euro stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-44cc2c3b-5640-4fcb-96d5-ba9d315c374b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-44cc2c3b-5640-4fcb-96d5-ba9d315c374b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Pay"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-44cc2c3b-5640-4fcb-96d5-ba9d315c374b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";\u20ac"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-44cc2c3b-5640-4fcb-96d5-ba9d315c374b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " now"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-44cc2c3b-5640-4fcb-96d5-ba9d315c374b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [half-euro stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zhfkccccccccccccccccccccccccccccccccccccccccccccrtr2cccccccccccccccccccccccccccccccccccccccccccc6optrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvhsnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdcxk33333333333333333333333333333333333333333333z3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c9986806-698d-4fac-a0b7-a768a30928ee", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c9986806-698d-4fac-a0b7-a768a30928ee", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Pay"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c9986806-698d-4fac-a0b7-a768a30928ee", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c9986806-698d-4fac-a0b7-a768a30928ee", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [half-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-e17fb9fc-5f86-4d43-9aa8-5a8491277cdc\",\"object\":\"chat.completion\",\"created\":1798614103,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"Fine STOP\U0001F642 yes\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343}}"
- stopcheck:
    cells: [half-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07fb5e3f-e707-4f49-9ad8-19d6922eb224","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"Fine ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [half-emoji stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Fine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ST"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "OP\ud83d\ude42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8c40f922-e5bb-4737-abcd-9cd7f70e1fc3", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [half-emoji stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zznicccccccccccccccccccccccccccccccccccccccccccbzxducccccccccccccccccccccccccccccccccccccccccccmojwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroz57ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg6yah33333333333333333333333333333333333333333335jhwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8a22f518-95be-4c9f-a2ce-7a94a3706162", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a22f518-95be-4c9f-a2ce-7a94a3706162", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Fine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a22f518-95be-4c9f-a2ce-7a94a3706162", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a22f518-95be-4c9f-a2ce-7a94a3706162", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cba1a199-cc29-4785-85c2-0ca213aaba5a","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"Tea茶## more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [character-ends-with-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dd335020-57b0-4a95-ae91-118b0b076099","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"Tea茶","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [character-ends-with-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4058a8ab-ab0c-4838-9cf4-355ce6d7f808", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4058a8ab-ab0c-4838-9cf4-355ce6d7f808", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4058a8ab-ab0c-4838-9cf4-355ce6d7f808", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u8336##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4058a8ab-ab0c-4838-9cf4-355ce6d7f808", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4058a8ab-ab0c-4838-9cf4-355ce6d7f808", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ibtlccccccccccccccccccccccccccccccccccccccccccccp62mcccccccccccccccccccccccccccccccccccccccccccc6d6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsquxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqvg33333333333333333333333333333333333333333333a3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fe8a67dc-0028-4e0d-b06d-c467c30460d7", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe8a67dc-0028-4e0d-b06d-c467c30460d7", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe8a67dc-0028-4e0d-b06d-c467c30460d7", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe8a67dc-0028-4e0d-b06d-c467c30460d7", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe8a67dc-0028-4e0d-b06d-c467c30460d7", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ib46lcccccccccccccccccccccccccccccccccccccccccccp6a5mccccccccccccccccccccccccccccccccccccccccccc6dbhirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsqdoxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqekg3333333333333333333333333333333333333333333a3f3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u8336"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e919d238-daf7-4384-836c-7faafafa6639", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ib46lcccccccccccccccccccccccccccccccccccccccccccp6a5mccccccccccccccccccccccccccccccccccccccccccc6dbhirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsqdoxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqekg3333333333333333333333333333333333333333333a3f3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f8b70b14-51bb-4f5d-a186-0c1f200f760c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8b70b14-51bb-4f5d-a186-0c1f200f760c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8b70b14-51bb-4f5d-a186-0c1f200f760c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u8336"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8b70b14-51bb-4f5d-a186-0c1f200f760c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8b70b14-51bb-4f5d-a186-0c1f200f760c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "idulccccccccccccccccccccccccccccccccccccccccccccpe3mcccccccccccccccccccccccccccccccccccccccccccc6pzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvzxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtxg33333333333333333333333333333333333333333333ahmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "DB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "C##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e9b89a6-00e7-4ae9-8430-e7c8142df265", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "idulccccccccccccccccccccccccccccccccccccccccccccpe3mcccccccccccccccccccccccccccccccccccccccccccc6pzirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvzxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtxg33333333333333333333333333333333333333333333ahmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-71b0ca3a-c0ba-47d1-a442-99552fa64b8c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-71b0ca3a-c0ba-47d1-a442-99552fa64b8c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-71b0ca3a-c0ba-47d1-a442-99552fa64b8c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "DB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-71b0ca3a-c0ba-47d1-a442-99552fa64b8c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "C"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-71b0ca3a-c0ba-47d1-a442-99552fa64b8c", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ib4zzlccccccccccccccccccccccccccccccccccccccccccp6annmcccccccccccccccccccccccccccccccccccccccccc6dbwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsqdggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqeuug333333333333333333333333333333333333333333a3fzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u8336"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "#"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "#"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52b24e8b-554e-4748-8f82-6c4fec705946", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["##"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ib4zzlccccccccccccccccccccccccccccccccccccccccccp6annmcccccccccccccccccccccccccccccccccccccccccc6dbwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsqdggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxqeuug333333333333333333333333333333333333333333a3fzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7a4c358e-acd9-49dd-91df-0c726615b3dc", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a4c358e-acd9-49dd-91df-0c726615b3dc", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a4c358e-acd9-49dd-91df-0c726615b3dc", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u8336"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a4c358e-acd9-49dd-91df-0c726615b3dc", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a4c358e-acd9-49dd-91df-0c726615b3dc", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "im5lccccccccccccccccccccccccccccccccccccccccccccpggmcccccccccccccccccccccccccccccccccccccccccccc67kirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsoixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhog33333333333333333333333333333333333333333333a2srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "FC"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "DBB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4155543-b706-403c-bc1e-dbdaff00a78b", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-ends-with-match stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "im5lccccccccccccccccccccccccccccccccccccccccccccpggmcccccccccccccccccccccccccccccccccccccccccccc67kirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsoixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhog33333333333333333333333333333333333333333333a2srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0626149a-d987-4ec7-90eb-0c300bd465b9", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0626149a-d987-4ec7-90eb-0c300bd465b9", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0626149a-d987-4ec7-90eb-0c300bd465b9", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "FC"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0626149a-d987-4ec7-90eb-0c300bd465b9", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0626149a-d987-4ec7-90eb-0c300bd465b9", "model": "scripted", "created": 1798614104, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks whole, order-of-marks whole 0 list-order, order-of-marks whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0f3b9522-767c-4d9a-b33b-4bc57e5789bf","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no\". Then","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [order-of-marks whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2c37b005-403f-42ae-b734-033ad388e752","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no\"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4decb67d-7f50-405a-b8c2-744573a3d4ce","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-17f4f369-5d44-4dc0-bd21-df9885ec9445","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-abee366a-a4eb-4eb2-b213-046906a9350e","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token, order-of-marks whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-161b6b61-ede0-400d-92b6-ed675a6d3910","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no\". Then","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9599ed67-95e2-4037-9afd-4b78da1d12f0","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-57ef9a50-6c3b-4b63-bf3a-441a94641b75","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b350240a-1cac-4ee1-85b4-79ef65eea24d","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said noBC Then","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8ce4aa57-1164-4457-abda-820fea48820a","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said noB","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "C"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-38201532-689b-4143-8326-7b74ddab68ff","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"He said no","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-marks stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "He"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b3239b95-dd5a-4818-b08d-eedcbf55a877", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "He"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99a1d118-ecc4-4cdc-80d5-3bed9265552b", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap whole, order-of-overlap whole 0 list-order, order-of-overlap whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cfe74006-a420-44c0-a699-89a0f9ba23f4","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"pass\n\ndef main","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [order-of-overlap whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2e20ac4d-f60f-4c47-8b70-a81e4ff366a7","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"pass\n","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7675e389-13df-4f14-a623-1ee98424a055","object":"chat.completion","created":1798614103,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6a4cb7a9-1669-47a5-826f-f213499f520e","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-112d2b07-75bf-4c77-b829-2da1385f9e05","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bb8e9d20-77db-4d00-8ad6-c8b06929aa99","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass\n\ndef main","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cefb263c-38e7-42c6-8dee-fa59f4d0e620","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-84268cb3-4af3-4fb8-a0ef-5178177c783b","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass\n\ndef main","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9030c2db-83e3-4ab2-b7e8-8b12aebfda10","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5f4924f3-0ecc-4f30-a5fa-af7aed9332b9","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"passBBCGH main","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCGH", "BB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d301ad37-2d55-42eb-b841-b141a0717920","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"passB","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BB", "BCGH"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-88a9760b-eda5-4097-a4ab-1fb16e85ea6e","object":"chat.completion","created":1798614104,"model":"scripted","choices":[{"index":0,"message":{"content":"pass","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [order-of-overlap stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-711c6aef-0ad7-4c0b-9540-310f4b148cdc", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-711c6aef-0ad7-4c0b-9540-310f4b148cdc", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "pass"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-711c6aef-0ad7-4c0b-9540-310f4b148cdc", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n\ndef"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-711c6aef-0ad7-4c0b-9540-310f4b148cdc", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " main"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-711c6aef-0ad7-4c0b-9540-310f4b148cdc", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fa840704-b21e-418c-b083-c8a9271c1689", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa840704-b21e-418c-b083-c8a9271c1689", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "pass"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa840704-b21e-418c-b083-c8a9271c1689", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa840704-b21e-418c-b083-c8a9271c1689", "model": "scripted", "created": 1798614103, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
