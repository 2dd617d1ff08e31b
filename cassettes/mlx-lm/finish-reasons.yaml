# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  exchanges: 57
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      trims: " \t"
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      trims: " \t"
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
      trims: " \t"
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', wrong-finish]
    match-on-last-token whole at-limit:
      fingerprint: 73673b1063f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [match-on-last-token whole, at-limit, whole, '{"id":"match-on-last-token","emits":["Hello"," ","END"," tail"],"stop":["END"],"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token whole other-tokens:
      fingerprint: 73673b1063f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [match-on-last-token whole, other-tokens, whole, '{"id":"match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":5,"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token whole stop-text:
      fingerprint: 73673b1063f1
      recording: 1
      way: scripted
      stops:
      - [CFB]
      trims: " \t"
      varies: [match-on-last-token whole, stop-text, whole, '{"id":"match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', wrong-finish]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', wrong-finish]
    split-match-on-last-token whole at-limit:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [split-match-on-last-token whole, at-limit, whole, '{"id":"split-match-on-last-token","emits":["Hello",",","EN","D"," tail"],"stop":["END"]}']
    split-match-on-last-token whole split-match:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [split-match-on-last-token whole, split-match, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":3}']
    split-match-on-last-token whole other-tokens:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [split-match-on-last-token whole, other-tokens, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":5}']
    split-match-on-last-token whole stop-text:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [CFB]
      trims: " \t"
      varies: [split-match-on-last-token whole, stop-text, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}']
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', wrong-finish]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
      trims: " \t"
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
      trims: " \t"
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
      trims: " \t"
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-517c56cb-c136-4496-ac4a-f886da1deee3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-670e90a7-1f0f-45b5-acce-38f14a89e866", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-76c5ca50-395f-4fb7-9079-927880112d13", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9c1d7768-a83a-4a7d-a642-6b4c11bf3c8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e9262c17-a78f-4c28-9845-95059008cc39", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-fcdd7a25-5ce3-4bdf-ae36-afdf50c2a383", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-fcdd7a25-5ce3-4bdf-ae36-afdf50c2a383", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234682, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fcdd7a25-5ce3-4bdf-ae36-afdf50c2a383", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234682, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-51c244b1-f4ed-4bf3-ad75-0654645e75a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b0c562c9-2471-4962-9197-b132dabebf26", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-08be7a89-36e6-47dc-8b7b-6f1de05bb027", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d741258a-cd6c-48fd-8e00-6feb27313578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-28b1de6c-2160-4dd9-b2f2-c6376f4b41e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4ee9b6c4-ac25-490d-838d-0653f3023222", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8327bfa9-c2bc-488d-abb0-e213212724da", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-910e706b-77db-4a37-bf6b-c17be094d3a8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-910e706b-77db-4a37-bf6b-c17be094d3a8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-910e706b-77db-4a37-bf6b-c17be094d3a8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-910e706b-77db-4a37-bf6b-c17be094d3a8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1d45ab4b-9c23-467b-9560-8fde73588faf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-1d45ab4b-9c23-467b-9560-8fde73588faf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-1d45ab4b-9c23-467b-9560-8fde73588faf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1d45ab4b-9c23-467b-9560-8fde73588faf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-616e8303-5be9-4f32-bd0a-b9e7e64e691d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7c128c19-5a57-4138-9932-0139a70ae1e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-7c128c19-5a57-4138-9932-0139a70ae1e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-7c128c19-5a57-4138-9932-0139a70ae1e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234691, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7c128c19-5a57-4138-9932-0139a70ae1e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234691, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-da40915f-e898-49ea-9970-2bb4b32625d6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370596, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello END"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6fe13a2a-9d68-4cb5-9965-97cb8aaeec2b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370597, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-on-last-token whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-19d92066-1157-47ee-b2da-72788cd33b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370643, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [match-on-last-token whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-46e87b04-e25a-4462-91b9-8fccf7d7fe6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370645, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-on-last-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1a048cb5-35d0-48ec-950d-430d6dd72d3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370645, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello END"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-on-last-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-42e4d4f2-fb53-4eb7-98bc-d16cfa03fd2f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370646, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-on-last-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trnqccccccccccccccccccccccccccccccccccccccccccccn7r5ccccccccccccccccccccccccccccccccccccccccccccdzoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk5d33333333333333333333333333333333333333333333m32frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a05ab3a3-8352-47ef-a214-1a282025b977", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370646, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello CFB"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-on-last-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trnqccccccccccccccccccccccccccccccccccccccccccccn7r5ccccccccccccccccccccccccccccccccccccccccccccdzoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk5d33333333333333333333333333333333333333333333m32frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-42362ab3-95f9-4960-868c-3b75aa6dc5e2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370647, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-6956ac6c-3902-4f0a-9049-4eacd959b265", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-6956ac6c-3902-4f0a-9049-4eacd959b265", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-6956ac6c-3902-4f0a-9049-4eacd959b265", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6956ac6c-3902-4f0a-9049-4eacd959b265", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370598, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b76f27f3-6168-46bd-bd46-8aabdd5582ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-b76f27f3-6168-46bd-bd46-8aabdd5582ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-b76f27f3-6168-46bd-bd46-8aabdd5582ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b76f27f3-6168-46bd-bd46-8aabdd5582ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370598, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-58461a9b-e323-47d2-bf3c-8071d436c612", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370598, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,END"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6ad5ac58-84b7-46f9-bbaa-93dcb7406f80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370599, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [split-match-on-last-token whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4b641734-6455-4be4-9359-30ac7ce8d4d4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370669, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [split-match-on-last-token whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ced6fddf-2f06-4616-b5bf-fe0e800058d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370670, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello, tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [split-match-on-last-token whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bb796e4b-481c-4251-a11f-dd3bc8a443d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370670, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,END"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [split-match-on-last-token whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9b1b05d1-5bfc-496e-b323-e77f633efbec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370671, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [split-match-on-last-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4c7afc52-db77-4f85-aa99-dcc9b897fe45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370671, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,END"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [split-match-on-last-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-04754987-94d9-4ece-8b63-596bc0a7e7e1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370672, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [split-match-on-last-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0483aa08-47cb-4848-8230-cf5964429326", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370672, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,CFB"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [split-match-on-last-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CFB"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0d826f35-a1bb-407f-9577-c7cfc30ea20e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370673, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-085a1f8d-f929-487a-9cf0-b0bf0be9a31e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370600, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-6d8fef8e-3290-4423-a825-1ee603cfdd1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-6d8fef8e-3290-4423-a825-1ee603cfdd1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-6d8fef8e-3290-4423-a825-1ee603cfdd1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370600, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6d8fef8e-3290-4423-a825-1ee603cfdd1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370600, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5ff7abf0-2442-4cbb-8fa7-3bb24959f8bd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "one,END two three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9818fe4a-de90-4281-81a4-087e6b62b793", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "one, two three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4a87bd78-5a83-42c4-b0de-3f3b56d6c231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b07f0015-ff35-4688-9c86-bcbe40354e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d29b3abb-00f2-4a55-9057-16fcb1314164", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 1, "total_tokens": 339, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bbb1870b-daef-4c28-af17-11d4c4b74dce", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 1, "total_tokens": 339, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4de0c5ae-568f-4eb9-8374-e3d91c74ebf0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-4de0c5ae-568f-4eb9-8374-e3d91c74ebf0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4de0c5ae-568f-4eb9-8374-e3d91c74ebf0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 1, "total_tokens": 339, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-abb01ddb-e072-47bf-9ae2-2e15ea8074ae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-abb01ddb-e072-47bf-9ae2-2e15ea8074ae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-abb01ddb-e072-47bf-9ae2-2e15ea8074ae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 1, "total_tokens": 339, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9a6366ae-82ef-4aa9-a0b0-a87bfbf48721", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e8fb32cc-59d4-4703-b96e-60308c0851f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-43a32921-ab0c-4045-9821-491eed5178aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cd3abf62-d46e-4af5-9637-29d03d003952", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-242b69d1-0b10-4402-a428-7c0c6b8e13ad", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-af1a01d1-6ab8-46b9-8235-5a0b796c2803", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5b32f272-c2d3-40a9-ac65-405a4d4db59f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234692, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8a536cd0-7a43-4b63-91ba-95adec7a54ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234692, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d926a7c1-280c-45cd-99e4-0c7916103165", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234693, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello, tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4dca3e58-d344-445f-af9c-15fcce801355", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234693, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-4dca3e58-d344-445f-af9c-15fcce801355", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234693, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-4dca3e58-d344-445f-af9c-15fcce801355", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234693, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-4dca3e58-d344-445f-af9c-15fcce801355", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234693, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4dca3e58-d344-445f-af9c-15fcce801355", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234693, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
